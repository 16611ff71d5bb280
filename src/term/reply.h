/* A terminal's answers to queries. */
#ifndef CAROM_TERM_REPLY_H
#define CAROM_TERM_REPLY_H

#include <stdint.h>

typedef enum {
    REPLY_STATUS,     /* DSR */
    REPLY_ATTRIBUTES, /* DA1 */
    REPLY_MODEL,      /* DA2: the model and its version */
    REPLY_NAME,       /* XTVERSION, in `text` */
    REPLY_CURSOR,     /* CPR: the row and the column, from 1 */
    REPLY_PIXELS,     /* the height and the width of the text area */
    REPLY_KEY_FLAGS,  /* of the kitty keyboard protocol */
    REPLY_MODE,       /* DECRPM: a private mode and its state */
    REPLY_RENDITION,  /* DECRPSS: the SGR parameters in force, in `text` */
} ReplyKind;

typedef struct {
    ReplyKind kind;
    int32_t numbers[2];
    char text[32];
} Reply;

#endif
