/* The menu's tables: scores, rooms and who is here. */
#ifndef CAROM_ARCADE_MENU_TABLES_H
#define CAROM_ARCADE_MENU_TABLES_H

#include "menu.h"

/* How high the chosen entry's table would be in a pane so wide; 0 if it has none. */
int menu_table_rows(const Menu *menu, int cols);
void menu_draw_table(const Menu *menu, Canvas *canvas, Area pane);

int guests_doing(const Attendance *attendance, Doing doing);

#endif
