/* Does the arcade's I/O: its errands, the date, the guest book, and the connection to its room. */
#ifndef CAROM_APP_ARCADE_IO_H
#define CAROM_APP_ARCADE_IO_H

#include "admission.h"

typedef struct ArcadeIo ArcadeIo;

/* `lobby` is NULL for the private one. */
ArcadeIo *arcade_io_create(Arcade *arcade, const char *lobby, const Admission *admission);

/* Waits for the scores that are still to be saved. */
void arcade_io_destroy(ArcadeIo *io);

/* Waits until the room that the arcade starts in has answered. Returns false if it said no. */
bool arcade_io_enter(ArcadeIo *io);

/* These never wait. Receiving returns whether the picture may have changed. */
bool arcade_io_receive(ArcadeIo *io, double now);
void arcade_io_send(ArcadeIo *io, double now);

/* Readable when there is something to receive, or -1. */
int arcade_io_descriptor(const ArcadeIo *io);

/* When to call again, even if nothing comes. */
double arcade_io_deadline(const ArcadeIo *io);

#endif
