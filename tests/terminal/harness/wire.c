#include "wire.h"

#include "carom/base/memory.h"
#include "control.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double burst_gap = 0.001;
static const double bytes_per_kbit = 125;

void wire_finish(Wire *wire)
{
    while (wire->first) {
        wire_take(wire, wire->first->length - wire->first->offset);
    }
    free(wire->bursts);
}

static void schedule(Wire *wire, Parcel *parcel, double begins)
{
    const PtyLink link = wire->link;
    const double takes = link.kbit > 0 ? parcel->cost / (link.kbit * bytes_per_kbit) : 0;
    parcel->begins = link.stalled ? INFINITY : begins;
    parcel->ends = parcel->begins + takes;
    parcel->due = parcel->ends + link.round_trip / 2;
    wire->bursts[parcel->burst].delivered = parcel->due;
}

void wire_set_link(Wire *wire, PtyLink link, double now)
{
    wire->link = link;
    double free_at = now;
    for (Parcel *parcel = wire->first; parcel; parcel = parcel->next) {
        if (parcel->ends <= now) {
            continue;
        }
        if (parcel->begins < now) {
            parcel->cost *= (parcel->ends - now) / (parcel->ends - parcel->begins);
        }
        schedule(wire, parcel, free_at);
        free_at = parcel->ends;
    }
}

static bool draws(const char *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        const Control control = control_scan(bytes + done, length - done);
        if (control.kind == CONTROL_DRAWING) {
            return true;
        }
        done += control.length;
    }
    return false;
}

static void begin_burst(Wire *wire, double now)
{
    if (wire->burst_count == wire->burst_capacity) {
        wire->burst_capacity = 2 * wire->burst_capacity + 64;
        wire->bursts = memory_resize(wire->bursts, wire->burst_capacity, sizeof(PtyBurst));
    }
    wire->bursts[wire->burst_count++] = (PtyBurst){.written = now};
}

void wire_put(Wire *wire, const char *bytes, size_t length, double now)
{
    Parcel *parcel = memory_new(1, sizeof(Parcel) + length);
    memcpy(parcel->bytes, bytes, length);
    parcel->length = length;
    parcel->cost = (double)length;
    if (wire->burst_count == 0 || now - wire->last_written > burst_gap) {
        begin_burst(wire, now);
        parcel->cost += PTY_BURST_OVERHEAD;
    }
    parcel->burst = wire->burst_count - 1;
    wire->bursts[parcel->burst].bytes += length;
    wire->bursts[parcel->burst].draws |= draws(bytes, length);
    schedule(wire, parcel, wire->first ? fmax(now, wire->last->ends) : now);

    *(wire->first ? &wire->last->next : &wire->first) = parcel;
    wire->last = parcel;
    wire->queued += length;
    wire->last_written = now;
}

double wire_due(const Wire *wire)
{
    return wire->first ? wire->first->due : INFINITY;
}

void wire_take(Wire *wire, size_t count)
{
    Parcel *parcel = wire->first;
    wire->queued -= count;
    parcel->offset += count;
    if (parcel->offset == parcel->length) {
        wire->first = parcel->next;
        free(parcel);
    }
}
