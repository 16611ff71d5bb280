/* Guests of `carom kiosk` who take all the CPU and bandwidth that they can. */
#ifndef REMOTE_HOG_H
#define REMOTE_HOG_H

#include "venue.h"

typedef struct {
    const char *name;
    const char *request;
    const char *opening; /* keys pressed once in a run, or NULL */
    const char *keys;    /* pressed again and again, or NULL */
    int repeats;         /* of those keys, a hundred times a second */
    bool resizes;
    bool mute;
} Habit;

extern const Habit hog_habits[];
extern const size_t hog_habit_count;

typedef struct {
    const Habit *habit;
    Pty *pty;

    /* What it took during the last `hogs_run`. */
    double cpu_share; /* with its workers; NAN without Linux's /proc */
    double kbit;      /* a second, with the packets' overhead */
    double updates_per_second;
} Hog;

/* In the largest terminal that a kiosk uses by default. `caps` are the kiosk's options. */
Hog hog_open(const Venue *venue, const char *caps, const Habit *habit);

/* Waits for their first pictures, and then lets them all play for this long. */
void hogs_run(Hog *hogs, size_t count, double seconds);

#endif
