#!/bin/sh
# start.sh TERMINAL COLS ROWS: runs shell.sh in that terminal. The home is new and empty, so each
# terminal has its default settings, apart from those that end it when the test goes away.
set -eu
shell=$(dirname "$0")/shell.sh
size=$2x$3

# Neither GTK nor kitty may start a session bus, which would outlive the test.
export DBUS_SESSION_BUS_ADDRESS=disabled: NO_AT_BRIDGE=1 LIBGL_ALWAYS_SOFTWARE=1
kitty="kitty --config NONE -o remember_window_size=no"
kitty="$kitty -o initial_window_width=$2c -o initial_window_height=$3c"

case $1 in
xterm) exec xterm -geometry "$size" -e "$shell" ;;
xterm-256color) exec xterm -tn xterm-256color -geometry "$size" -e "$shell" ;;
xterm-cjk) exec xterm -cjk_width -geometry "$size" -e "$shell" ;;
vte) exec xfce4-terminal --disable-server --geometry "$size" -x "$shell" ;;
kitty) exec $kitty "$shell" ;;
kitty-themed)
    # A server that lacks kitty's terminfo entry knows its TERM no better than this one.
    exec $kitty -o background='#285078' -o term=xterm-kitty-unlisted "$shell"
    ;;
pterm)
    # PuTTY shows UTF-8, and sends no locale.
    exec pterm -geometry "$size" -e env -u LANG "$shell"
    ;;
tmux) exec tmux -S "$HOME/tmux" new-session "'$shell'" \; set-option -s exit-unattached on ;;
screen)
    echo 'autodetach off' >.screenrc
    SCREENDIR=$HOME exec screen "$shell"
    ;;
zellij)
    # The tips and the release notes would cover the pane.
    cat >zellij.kdl <<END
default_shell "$shell"
on_force_close "quit"
show_startup_tips false
show_release_notes false
END
    TMPDIR=$HOME exec zellij --config zellij.kdl
    ;;
mosh)
    # What the mosh command does, without ssh.
    MOSH_SERVER_NETWORK_TMOUT=60 mosh-server new -i 127.0.0.1 -c "$(mosh-client -c)" -- "$shell" >mosh
    port=$(awk '/^MOSH CONNECT/ { print $3 }' mosh)
    MOSH_KEY=$(awk '/^MOSH CONNECT/ { print $4 }' mosh) exec mosh-client 127.0.0.1 "$port"
    ;;
esac
