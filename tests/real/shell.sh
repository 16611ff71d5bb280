#!/bin/sh
# Stands in for the player's shell: runs $CAROM with $CAROM_ARGUMENTS, and reports what it leaves.
# The test and this script signal each other with files in the home.
cd || exit

# report FILE TEXT: the file appears whole.
report() {
    printf %s "$2" >draft && mv draft "$1"
}

hide_cursor() {
    printf '\033[?25l'
}

# A magenta screen shows the test where the cells are. A new terminal may yet change its size.
paint() {
    size=$(stty size) || exit
    printf "\033[H\033[45m%$((${size% *} * ${size#* }))s\033[m" ''
    report size "$size"
}

report pid $$
report tty "$(tty)"
hide_cursor
until [ -e clear ]; do
    paint
    sleep 0.1
done
printf '\033[H\033[2J'
until [ -e start ]; do sleep 0.02; done

report stty-before "$(stty -g)"
set -f
# shellcheck disable=SC2086 # the arguments are parted at spaces
"$CAROM" $CAROM_ARGUMENTS
status=$?
report stty-after "$(stty -g)"

# A prompt of spaces shows only if carom left a colour on.
printf '  '
hide_cursor
stty raw -echo
report status $status
exec cat >unread
