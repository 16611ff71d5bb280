/* A one-line text box. */
#ifndef CAROM_ARCADE_TEXTBOX_H
#define CAROM_ARCADE_TEXTBOX_H

#include "carom/base/key.h"
#include "carom/canvas/canvas.h"
#include "carom/room/protocol.h"

typedef struct {
    char text[CHAT_SIZE];
    int columns;   /* at most */
    bool replaces; /* the text is a suggestion, which the first key typed replaces */
} TextBox;

TextBox textbox_start(const char *suggestion, int columns);

/* Every printable key is text here, whatever it is bound to. */
void textbox_key(TextBox *box, KeyEvent event);

void textbox_draw(const TextBox *box, Canvas *canvas, Area area, const char *title,
                  const char *ask);

/* On one line, after a label. If it is too long, its end shows. */
void textbox_draw_line(const TextBox *box, Canvas *canvas, Area line, const char *label);

#endif
