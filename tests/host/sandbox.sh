#!/bin/sh
# Runs test_host.sh in a throwaway copy of this machine: an overlay of / that is kept in memory,
# with its own processes and a network that has only loopback.
#   sandbox.sh OPENSSH CAROM CAROM-HOST EXAMPLE BINDIR
# OPENSSH is "system", or "current" for the one in the directory that CAROM_OPENSSH names.
set -eu
PATH=$PATH:/usr/sbin:/sbin

skip() {
    echo "skipped: $1"
    exit 77
}

if [ $$ != 1 ]; then
    [ "$1" = system ] || [ -n "${CAROM_OPENSSH-}" ] || skip 'CAROM_OPENSSH is not set'
    for program in sshd ssh plink puttygen script login ip pkill; do
        command -v $program >/dev/null || skip "this needs $program"
    done
    set -- unshare --mount --net --pid --fork --kill-child --mount-proc "$0" "$@"
    unshare --mount --net --pid --fork true || skip 'this needs root, and namespaces'
    SANDBOX=$(mktemp -d)
    export SANDBOX
    trap 'rmdir "$SANDBOX"' EXIT
    "$@"
    exit
fi

root=$SANDBOX/root
mount -t tmpfs tmpfs "$SANDBOX"
mkdir "$root" "$SANDBOX/upper" "$SANDBOX/work"
mount -t overlay -o "lowerdir=/,upperdir=$SANDBOX/upper,workdir=$SANDBOX/work" overlay "$root"
mount --rbind /dev "$root/dev"
mount -t proc proc "$root/proc"
for directory in run tmp var/lib; do mount -t tmpfs -o mode=755 tmpfs "$root/$directory"; done
chmod 1777 "$root/tmp"
ip link set lo up

path=/tmp/bin:/usr/sbin:/usr/bin:/sbin:/bin
if [ "$1" = current ]; then
    # sshd finds its helpers by the path that it was installed at.
    prefix=$(dirname "$CAROM_OPENSSH")
    mkdir -p "$root$prefix"
    mount --bind -o ro "$prefix" "$root$prefix"
    path=$CAROM_OPENSSH:$path
fi
mkdir -p "$root/tmp/bin" "$root$5"
install "$2" "$root$5/carom"
install "$3" "$(dirname "$0")/test_host.sh" "$root/tmp/bin"
cp "$4" "$root/tmp/carom.conf"

# This shell stays as process 1, to reap orphans.
env -i PATH="$path" HOME=/tmp TERM=xterm "$(command -v chroot)" "$root" test_host.sh
