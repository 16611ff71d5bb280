/* The menu's tables: scores, rooms and who is here. */
#ifndef CAROM_ARCADE_MENU_TABLES_H
#define CAROM_ARCADE_MENU_TABLES_H

#include "menu.h"

void menu_draw_scores(const Ranking *ranking, Canvas *canvas, Area pane);
void menu_draw_rooms(const Menu *menu, Canvas *canvas, Area pane);
void menu_draw_guests(const ArcadeSetup *setup, Canvas *canvas, Area pane);

int guests_doing(const Attendance *attendance, Doing doing);

#endif
