#include "loopback.h"

#include "system.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

static int open_socket(int port, struct sockaddr_in *address)
{
    *address = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    address->sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const int fd = socket(AF_INET, SOCK_STREAM, 0);
    system_require(fd >= 0 && fcntl(fd, F_SETFD, FD_CLOEXEC) == 0, "socket");
    return fd;
}

int loopback_listen(int *port)
{
    struct sockaddr_in address;
    socklen_t size = sizeof address;
    const int listener = open_socket(0, &address);
    system_require(bind(listener, (struct sockaddr *)&address, size) == 0, "bind");
    system_require(listen(listener, SOMAXCONN) == 0, "listen");
    system_require(getsockname(listener, (struct sockaddr *)&address, &size) == 0, "getsockname");
    *port = ntohs(address.sin_port);
    return listener;
}

int loopback_free_port(void)
{
    int port = 0;
    close(loopback_listen(&port));
    return port;
}

int loopback_connect(int port)
{
    struct sockaddr_in address;
    const int fd = open_socket(port, &address);
    system_require(connect(fd, (struct sockaddr *)&address, sizeof address) == 0, "connect");
    return fd;
}
