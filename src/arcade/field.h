/* A one-line text field. */
#ifndef CAROM_ARCADE_FIELD_H
#define CAROM_ARCADE_FIELD_H

#include "carom/base/key.h"
#include "carom/canvas/canvas.h"

typedef struct {
    char text[PLAYER_NAME_SIZE];
    int columns;   /* at most */
    bool replaces; /* the text is a suggestion, which the first key typed replaces */
} Field;

Field field_start(const char *suggestion, int columns);

/* Every printable key is text here, whatever it is bound to. */
void field_key(Field *field, KeyEvent event);

void field_draw(const Field *field, Canvas *canvas, Area area, const char *title, const char *ask);

#endif
