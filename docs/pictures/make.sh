#!/bin/sh
# Remakes the pictures beside it by playing the built carom in a real terminal.
# Needs Xvfb, kitty 0.40 or later (for octants), xdotool, ImageMagick, gifsicle and the DejaVu fonts.
set -eu
cd "$(dirname "$0")"
carom=$PWD/../../build/src/carom
work=$(mktemp -d)
terminal=

Xvfb -displayfd 3 -nolisten tcp -nocursor -screen 0 1024x640x24 -fbdir "$work" 3>"$work/display" 2>/dev/null &
server=$!
trap 'kill $terminal $server; wait; rm -rf "$work"' EXIT
until [ -s "$work/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$work/display")
export DISPLAY LANG=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1 XDG_STATE_HOME="$work" XDG_RUNTIME_DIR="$work"
unset CAROM_OPTS NO_COLOR

start() {
    kitty --config NONE -o font_family='DejaVu Sans Mono' -o font_size=10 -o remember_window_size=no \
        -o initial_window_width=80c -o initial_window_height=24c \
        "$carom" "$@" 2>/dev/null &
    terminal=$!
    window=$(xdotool search --sync --onlyvisible --class kitty)
    xdotool windowfocus --sync "$window" sleep 0.7
    crop=$(xdotool getwindowgeometry "$window" | sed -n 's/.*Geometry: //p')+0+0
}

stop() {
    xdotool key q
    wait "$terminal"
    terminal=
}

snap() {
    convert "xwd:$work/Xvfb_screen0" -crop "$crop" +repage -strip +dither -colors 255 "PNG8:$1.png"
    stop
}

frame=1000
film() {
    for _ in $(seq "$1"); do
        frame=$((frame + 1))
        cp "$work/Xvfb_screen0" "$work/$frame.xwd"
        sleep 0.045
    done
}

start launcher --mode duel --seed 1 --angle 55 --speed 71
xdotool key space sleep 2.3
snap launcher
start balls --seed 4
sleep 12
snap balls
start orbit --mode chase
xdotool key Right sleep 2.4 key Up sleep 0.5
snap orbit
start pong --players 0 --level easy --seed 3
sleep 24
snap pong
start rocks --players 0 --seed 1
sleep 3
snap rocks

XDG_STATE_HOME=$work/film # without the scores made above
start --seed 1
film 30
xdotool key Return
xdotool key --delay 5 --repeat 10 Up
xdotool key --delay 5 --repeat 21 Right
xdotool key space
film 78
xdotool key Escape sleep 0.2 key Down
for _ in chase pong rocks; do
    xdotool key Down
    film 35
done
xdotool key Down Down Return
film 40
stop
convert -delay 5 "$work"/*.xwd -crop "$crop" +repage +dither -colors 160 "$work/film.gif"
gifsicle -O3 --colors 192 --loopcount "$work/film.gif" -o carom.gif
