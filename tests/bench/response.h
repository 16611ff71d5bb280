/* How long a player waits, in milliseconds, on a local terminal. */
#ifndef CAROM_BENCH_RESPONSE_H
#define CAROM_BENCH_RESPONSE_H

typedef struct {
    double median, worst;
} Response;

/* From starting a program to its first picture, in a terminal that answers no query. */
Response time_first_picture(const char *const *argv);

/* From a key to the change that it makes on the screen. */
Response time_paddle_in_rally(void);
Response time_still_screen(void);
Response time_crowded_screen(void);

#endif
