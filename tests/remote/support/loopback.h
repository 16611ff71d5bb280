/* TCP sockets on 127.0.0.1. */
#ifndef REMOTE_LOOPBACK_H
#define REMOTE_LOOPBACK_H

/* Returns a socket that listens on a free port. */
int loopback_listen(int *port);

int loopback_free_port(void);
int loopback_connect(int port);

#endif
