#include "order.h"

#include "check.h"

bool order_read(Order *order, const char *line)
{
    *order = (Order){0};
    command_init(&order->command);
    return words_split(&order->words, line, &order->why) &&
           command_read(&order->command, FROM_COMMAND_LINE, order->words.count, order->words.items,
                        &order->why);
}

void order_accept(Order *order, const char *line)
{
    if (!order_read(order, line)) {
        fail_msg("%s: %s", line, order->why.text);
    }
}

void order_finish(Order *order)
{
    command_finish(&order->command);
    words_finish(&order->words);
}
