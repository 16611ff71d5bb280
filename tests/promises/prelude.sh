#!/bin/sh
# Usage: prelude.sh CAROM EXAMPLE
# Runs an example's command line, with stand-ins for an installed carom and for ssh.
program=$1

carom() {
    "$program" "$@"
}

# The ForceCommand of the drop-in of release 1.0.0.
force_command() {
    carom kiosk --lobby lobby --max-balls 1000 --max-fps 60 --max-size 240x70 --idle 600
}

# As in ssh, a command gets a terminal only with -t, and its words are joined with spaces.
ssh() {
    if [ "$1" = -t ]; then
        shift
    elif [ $# -gt 1 ]; then
        output=$(ssh -t "$@" </dev/null) && printf '%s\n' "$output"
        return
    fi
    destination=$1
    shift
    [ $# -eq 0 ] || export SSH_ORIGINAL_COMMAND="$*"
    case $destination in
    arcade@*) force_command ;;
    *) eval "$*" ;;
    esac
}

eval "$2"
