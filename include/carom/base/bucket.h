/* A token bucket that keeps the use of something under a cap. It is pure: time is an argument.
 *
 * It fills at four fifths of the cap. The other fifth pays for bursts, so that no stretch of
 * BUCKET_WINDOW or longer averages more than the cap, even with an overdraft of half a bucket. */
#ifndef CAROM_BASE_BUCKET_H
#define CAROM_BASE_BUCKET_H

#define BUCKET_WINDOW 3.0 /* seconds */

typedef struct {
    double rate; /* tokens a second */
    double full_at;
    double metered; /* the last reading given to bucket_meter */
} Bucket;

/* A full one. The cap is in tokens a second, or INFINITY. */
Bucket bucket_capped_at(double cap);

/* What is not there is owed. */
void bucket_spend(Bucket *bucket, double tokens, double now);

/* Spends what a running total, such as CPU time, has grown by since the last reading. */
void bucket_meter(Bucket *bucket, double total, double now);

/* A mark runs from 0 for empty to 1 for full. The time is in the past if it has been reached. */
double bucket_reaches(const Bucket *bucket, double mark);

/* The tokens above a mark; negative below it. */
double bucket_above(const Bucket *bucket, double mark, double now);

#endif
