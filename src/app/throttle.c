#include "throttle.h"

#include <math.h>

/* As the bucket drains, frames stop at one mark and ticks at the next. The rest is for keys. */
static const double frame_mark = 0.6;
static const double tick_mark = 0.25;

/* Below their marks, frames still get this share, and a tick comes after this many seconds, so
 * that neither the picture nor the game ever stands still. */
static const double least_frame_share = 0.4;
static const double longest_tick_gap = 0.25;

/* Seconds. Enough for all that a person can have typed. */
static const double least_key_allowance = 0.001;

Throttle throttle_at(double share)
{
    return (Throttle){.bucket = bucket_capped_at(share)};
}

void throttle_charge(Throttle *throttle, double cpu, double now)
{
    bucket_meter(&throttle->bucket, cpu, now);
}

void throttle_charge_frame(Throttle *throttle, double cpu, double now)
{
    const double cost = cpu - throttle->bucket.metered;
    throttle->frame_owed_at = now + cost / (least_frame_share * throttle->bucket.rate);
    throttle_charge(throttle, cpu, now);
}

void throttle_note_tick(Throttle *throttle, double now)
{
    throttle->tick_owed_at = now + longest_tick_gap;
}

double throttle_next_frame(const Throttle *throttle)
{
    return fmin(bucket_reaches(&throttle->bucket, frame_mark), throttle->frame_owed_at);
}

double throttle_next_tick(const Throttle *throttle)
{
    return fmin(bucket_reaches(&throttle->bucket, tick_mark), throttle->tick_owed_at);
}

double throttle_next_work(const Throttle *throttle)
{
    return bucket_reaches(&throttle->bucket, 0);
}

double throttle_tick_allowance(const Throttle *throttle, double now)
{
    return bucket_above(&throttle->bucket, tick_mark, now);
}

double throttle_key_allowance(const Throttle *throttle, double now)
{
    return fmax(least_key_allowance, bucket_above(&throttle->bucket, 0, now));
}
