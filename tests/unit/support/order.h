/* A command, given as one line of text. */
#ifndef CAROM_TESTS_ORDER_H
#define CAROM_TESTS_ORDER_H

#include "app/command.h"
#include "app/words.h"

typedef struct {
    Command command;
    Words words;
    Message why;
} Order;

/* Returns false, and fills in `why`, if the line is refused. Finish the order either way. */
bool order_read(Order *order, const char *line);

/* The same for a line that must be accepted. */
void order_accept(Order *order, const char *line);

void order_finish(Order *order);

#endif
