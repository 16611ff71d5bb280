/* The menu's picture. */
#ifndef CAROM_ARCADE_MENU_DRAW_H
#define CAROM_ARCADE_MENU_DRAW_H

#include "menu.h"

void menu_draw(const Menu *menu, Canvas *canvas, Area area);

#endif
