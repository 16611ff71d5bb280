#include "carom/base/bucket.h"

#include <math.h>

static const double sustained_share = 0.8;

/* Seconds. One and a half bucketfuls are what the sustained rate leaves of a window's cap. */
static const double filling_time = 0.5;

Bucket bucket_capped_at(double cap)
{
    return (Bucket){.rate = cap * sustained_share};
}

void bucket_spend(Bucket *bucket, double tokens, double now)
{
    bucket->full_at = fmax(bucket->full_at, now) + tokens / bucket->rate;
}

void bucket_meter(Bucket *bucket, double total, double now)
{
    bucket_spend(bucket, total - bucket->metered, now);
    bucket->metered = total;
}

double bucket_reaches(const Bucket *bucket, double mark)
{
    return bucket->full_at - (1 - mark) * filling_time;
}

double bucket_above(const Bucket *bucket, double mark, double now)
{
    return ((1 - mark) * filling_time - fmax(0, bucket->full_at - now)) * bucket->rate;
}
