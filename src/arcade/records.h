/* The score tables as last read, and the results on their way to them. */
#ifndef CAROM_ARCADE_RECORDS_H
#define CAROM_ARCADE_RECORDS_H

#include "carom/arcade/errand.h"
#include "news.h"

typedef struct {
    Scores scores;
    Message trouble; /* with reading them */
    bool stale;      /* so they are to be read again */
    bool ever_read;
    Errand *unsaved;
    size_t unsaved_count;
} Records;

void records_init(Records *records);
void records_finish(Records *records);

/* Only standard games are ranked. Names an option that makes these terms another, or is NULL. */
const char *records_unranking_option(const Terms *terms);

/* The place that the result would take; 0 outside the top ten. */
int records_place(Records *records, Result result);

/* Queues a save or a rename. */
void records_save(Records *records, const Errand *errand);

bool records_take_errand(Records *records, Errand *errand);
void records_errand_done(Records *records, const Errand *errand, const Outcome *outcome,
                         News *news);

#endif
