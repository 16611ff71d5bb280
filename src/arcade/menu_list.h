/* The menu's list of entries, in groups, with their best scores. */
#ifndef CAROM_ARCADE_MENU_LIST_H
#define CAROM_ARCADE_MENU_LIST_H

#include "menu.h"

/* The rows that show every entry and heading, with no space between them. */
int menu_list_rows(const Menu *menu);

/* Spreads out in a higher area, and scrolls in a lower one. */
void menu_draw_list(const Menu *menu, Canvas *canvas, Area area);

/* The top score, such as "812" or "3 wins"; a dash if there is none. */
Message ranking_top(const Ranking *ranking);

#endif
