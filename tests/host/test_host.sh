#!/bin/sh
# carom-host against a real sshd, ssh, plink, su and login. sandbox.sh starts this, as root.
set -eu
[ "$PPID" = 1 ] && [ "$0" = /tmp/bin/test_host.sh ] || exit 1 # it rewrites /etc
cd /tmp
config=/etc/ssh/sshd_config
drop_in=$config.d/00-carom-play.conf

die() {
    echo "FAILED: $*"
    tail -n 30 out sshd.log
    exit 1
}

passes() { "$@" >out 2>&1 </dev/null || die "$*"; }
shows() { grep -qF -- "$1" out || die "the output lacks: $1"; }

# refused TEXT COMMAND...
refused() {
    text=$1
    shift
    if "$@" >out 2>&1 </dev/null; then die "not refused: $*"; fi
    shows "$text"
}

eventually() {
    for _ in $(seq 400); do
        if "$@" >/dev/null 2>&1; then return; fi
        sleep 0.05
    done
    die "never true: $*"
}

snapshot() {
    cat /etc/passwd /etc/group
    cut -d: -f1,2 /etc/shadow
    find /etc/ssh /var/lib -printf '%p %u %m\n' -type f -exec cksum {} \; | sort
}

# leaves_no_trace CHECK...
leaves_no_trace() {
    snapshot >before
    "$@"
    snapshot | diff before - || die "changed the system: $*"
}

# A reload closes the port for a moment; sshd logs each time that it listens.
listens_again() { [ "$(grep -c 'Server listening' sshd.log)" -gt "$listens" ]; }
reloading() {
    listens=$(grep -c 'Server listening' sshd.log || :)
    passes "$@"
    eventually listens_again
}
reload() { reloading kill -HUP "$(cat /run/sshd.pid)"; }
host() { reloading carom-host --yes "$@"; }

# guest KEY ARGUMENTS..., where the key may be "none", which ssh warns of and skips
guest() { timeout 20 ssh -F ssh_config -i "$@"; }
putty() { timeout 20 plink -batch -noagent -hostkey "$host_key" "$@"; }
as_local() { setpriv --reuid local --regid local --clear-groups "$@"; }

# Starts a command on a terminal, and waits until carom has taken the screen.
start_playing() {
    rm -f out
    script -qfec "stty cols 80 rows 24; $1" /dev/null >out 2>&1 <keyboard 3>&- &
    player=$!
    eventually grep -qF '[?1049h' out
}

no_kiosk() { ! pgrep -x carom; }
stop_playing() {
    kill -KILL "$player"
    wait "$player" 2>/dev/null || :
    eventually no_kiosk
}
plays() { start_playing "$1" && stop_playing; }

give_scores() {
    install -d -o "$1" "/var/lib/$1/state/carom"
    printf 'carom scores 1\npong-wall 7 2020-02-02 Champion\npong-wall 5 2020-02-02 Rude\n' >scores
    install -o "$1" scores "/var/lib/$1/state/carom"
}

gives_only_the_game() {
    passes guest "$1" "$2" -- --version
    shows 'carom '
    refused 'carom: ' guest "$1" "$2" 'scores; touch /tmp/escaped'
    refused 'Connection closed' timeout 20 sftp -F ssh_config -i "$1" "$2:/etc/passwd" escaped
    refused 'forwarding failed' guest "$1" -W 127.0.0.1:22 "$2"
    refused 'forwarding failed' guest "$1" -NR 127.0.0.1:0:127.0.0.1:22 "$2"
    [ ! -e escaped ] || die 'a command ran'
}

prepare() {
    sed -i -E '/^(root|nobody|sshd):/!d' /etc/passwd /etc/shadow
    sed -i -E '/^(play|arcade|local):/d' /etc/group /etc/gshadow
    useradd --shell /bin/sh --password '*' --home-dir /tmp/local --create-home local
    rm -rf /etc/ssh
    mkdir -p $config.d /run/sshd
    mkfifo keyboard
    exec 3<>keyboard
    for key in host ada bob eve; do ssh-keygen -q -t ed25519 -N '' -C $key -f $key; done
    puttygen bob -o bob.ppk
    host_key=$(ssh-keygen -lf host.pub | cut -d' ' -f2)
    install -D -o local ada.pub local/.ssh/authorized_keys
    printf '%s\n' 'BatchMode yes' 'IdentitiesOnly yes' 'StrictHostKeyChecking no' 'LogLevel ERROR' \
        'UserKnownHostsFile /dev/null' 'ExitOnForwardFailure yes' 'KexAlgorithms curve25519-sha256' >ssh_config

    # Debian's settings, as far as this sshd knows them.
    printf '%s\n' "Include $config.d/*.conf" 'ListenAddress 127.0.0.1' 'HostKey /tmp/host' \
        'PidFile /run/sshd.pid' 'StrictModes no' 'X11Forwarding yes' 'AcceptEnv LANG LC_*' \
        'KexAlgorithms curve25519-sha256' 'Subsystem sftp internal-sftp' >$config
    for setting in 'UsePAM yes' 'PerSourcePenalties no'; do
        [ -n "$(sshd -t -f $config -o "$setting" 2>&1)" ] || echo "$setting" >>$config
    done
    : >sshd.log
    reloading "$(command -v sshd)" -f $config -E /tmp/sshd.log
    ssh -V
}

refusals_change_nothing() {
    refused 'nothing was changed' carom-host setup
    shows 'create the account play'
    refused 'not an arcade' carom-host -y setup --account local
    refused 'not an arcade' carom-host -y remove --account local
    refused 'small letter' carom-host -y setup --account ../etc
    refused 'max-guests' carom-host -y setup -- --max-guests 0
    refused 'only letters' carom-host -y setup -- --name "';id;'"
    refused 'carom-host forget' carom-host -y setup -- --forget Ada
    refused 'private key' carom-host -y setup ada
    sed 's/^/command="sh" /' ada.pub >options.pub
    refused 'not a plain public key' carom-host -y setup options.pub
    refused 'needs root' as_local carom-host -y setup
}

# undone_with SETTINGS TEXT ARGUMENTS...: with those settings in place, setup fails and leaves nothing.
undone_with() {
    printf '%b\n' "$1" >$config.d/00-a.conf
    text=$2
    shift 2
    leaves_no_trace refused "$text" carom-host -y setup "$@"
    shows 'undone'
    rm $config.d/00-a.conf
}

failures_are_undone() {
    undone_with 'Match Group play\nDisableForwarding no' '> disableforwarding no'
    undone_with 'AllowUsers local' 'AllowUsers shuts guests out'
    undone_with 'PermitEmptyPasswords yes' 'PermitEmptyPasswords is on' --entry no-key

    if grep -q UsePAM $config; then
        sed -i.orig 's/ nullok//' /etc/pam.d/common-auth
        mv /etc/pam.d/common-auth.orig .
        undone_with '' nullok --entry no-key
        mv common-auth.orig /etc/pam.d/common-auth
    fi

    sed -i 's/^Include/#&/' $config
    undone_with '' 'should start with: Include'
    sed -i 's/^#Include/Include/' $config

    # An sshd that does not know one of the drop-in's keywords.
    mkdir old
    printf '#!/bin/sh\n[ ! -e %s ] || set -- -oUnknown=yes "$@"\nexec %s "$@"\n' \
        $drop_in "$(command -v sshd)" >old/sshd
    chmod +x old/sshd
    (PATH=/tmp/old:$PATH && undone_with '' 'sshd -t refuses')
}

listed_keys() {
    reloading sh -c 'echo y | carom-host setup ada.pub'
    gives_only_the_game ada play@127.0.0.1
    refused 'Permission denied' guest eve play@127.0.0.1 scores
    refused 'Authentication failure' as_local su play
    passes guest ada local@127.0.0.1 'test -w .'

    plays 'ssh -F ssh_config -ti ada play@127.0.0.1 pong --name Ada'
    passes grep Ada /var/lib/play/state/carom/names
    shows "$(ssh-keygen -lf ada.pub | cut -d' ' -f2 | cut -d: -f2)"

    puttygen bob.ppk -O public | sed 's/$/\r/' >'bob key.txt'
    passes carom-host -y add 'bob key.txt' ada.pub
    passes test "$(wc -l </var/lib/play/guests)" = 2
    plays "plink -batch -no-antispoof -hostkey $host_key -i bob.ppk play@127.0.0.1"

    leaves_no_trace passes carom-host setup ada.pub
    shows 'Nothing to change'
    passes carom-host check
}

any_key() {
    host setup --entry any-key -- --no-chat --max-fps 30
    gives_only_the_game eve play@127.0.0.1
    refused 'Permission denied' guest none play@127.0.0.1 scores
    refused 'at most 30' guest eve play@127.0.0.1 pong --fps 31
    leaves_no_trace passes carom-host setup
}

forgetting() {
    give_scores play
    refused taken guest eve -tt play@127.0.0.1 pong --name Ada
    passes carom-host -y forget Ada
    plays 'ssh -F ssh_config -ti eve play@127.0.0.1 pong --name Ada'
    passes carom-host -y forget Rude
    refused 'carom: ' carom-host -y forget Rude
    passes guest eve play@127.0.0.1 scores
    shows Champion
    if grep Rude out; then die 'the name is still there'; fi
}

no_key() {
    host setup --entry no-key
    gives_only_the_game none play@127.0.0.1
    refused 'at most 30' guest none play@127.0.0.1 pong --fps 31
    passes putty play@127.0.0.1 scores
    shows Champion
    plays 'ssh -F ssh_config play@127.0.0.1'
}

# Each of these would make /tmp/escaped if it were given a shell.
su_gives_only_the_game() {
    refused 'carom: ' as_local su play -c 'touch /tmp/escaped'
    refused 'carom: ' as_local su -s /bin/sh play -c 'touch /tmp/escaped'
    refused 'carom: ' as_local env SHELL=/bin/sh su -m play -c 'touch /tmp/escaped'
    echo 'touch /tmp/escaped' >startup
    # shellcheck disable=SC2016 # for the account's shell to expand
    refused 'carom: ' as_local env ENV=/tmp/startup BASH_ENV=/tmp/startup SHELLOPTS=xtrace \
        PS4='$(touch /tmp/escaped)' 'BASH_FUNC_cd%%=() { touch /tmp/escaped; }' su play
    [ ! -e escaped ] || die 'a command ran'
}

other_doors() {
    su_gives_only_the_game
    sh=$(readlink /bin/sh)
    ln -sf bash /bin/sh
    su_gives_only_the_game
    ln -sf "$sh" /bin/sh

    start_playing 'setpriv --reuid local env TMUX=x XDG_STATE_HOME=/tmp SSH_USER_AUTH=/tmp/x LANG=/tmp su play'
    passes test "$(xargs -0 <"/proc/$(pgrep -ox carom)/environ")" = 'XDG_STATE_HOME=/var/lib/play/state TERM=xterm'
    stop_playing
    plays 'exec login play'

    echo /var/lib/play/shell >>/etc/shells
    refused /etc/shells carom-host check
    sed -i '$d' /etc/shells
}

a_lost_drop_in() {
    rm $drop_in
    reload
    refused 'Permission denied' guest ada play@127.0.0.1 true
    printf '#!/bin/sh\necho\n' >empty
    printf '#!/bin/sh\necho word\n' >word
    chmod +x empty word
    for answer in empty word; do
        refused 'Permission denied' env SSH_ASKPASS=/tmp/$answer SSH_ASKPASS_REQUIRE=force \
            ssh -F ssh_config -oBatchMode=no -oNumberOfPasswordPrompts=1 -W 127.0.0.1:22 play@127.0.0.1
    done
    refused "write $drop_in" carom-host check

    host setup --entry keys
    refused 'Permission denied' guest none play@127.0.0.1 scores
    passes test "$(getent shadow play | cut -d: -f2)" = '*'
}

removal() {
    leaves_no_trace refused SCORES carom-host remove
    start_playing 'ssh -F ssh_config -i ada play@127.0.0.1'
    host remove
    wait "$player" || :
    snapshot | diff pristine - || die 'something was left'
    passes carom-host remove
}

adoption() {
    useradd --system --home-dir /var/lib/arcade --shell /bin/sh --password '*' --user-group arcade
    install -d -m 755 /var/lib/arcade
    install -d -m 700 -o arcade -g arcade /var/lib/arcade/state
    install -m 644 ada.pub /var/lib/arcade/guests
    give_scores arcade
    sed 's/--max-fps 60/--max-fps 20/; s/#AuthorizedKeysCommand/AuthorizedKeysCommand/' carom.conf >ours.conf
    sed 's/Match User arcade/&,local/' ours.conf >$config.d/carom.conf
    leaves_no_trace refused "other users' logins" carom-host -y setup

    cp ours.conf $config.d/carom.conf
    reload
    passes guest eve arcade@127.0.0.1 scores
    host setup
    refused 'at most 20' guest eve arcade@127.0.0.1 pong --fps 21
    host setup --entry keys
    refused 'Permission denied' guest eve arcade@127.0.0.1 scores
    passes guest ada arcade@127.0.0.1 scores
    shows Champion
    host remove
    snapshot | diff pristine - || die 'something was left'
}

prepare
snapshot >pristine
leaves_no_trace refusals_change_nothing
for step in failures_are_undone listed_keys any_key forgetting no_key other_doors a_lost_drop_in removal adoption; do
    echo "$step"
    $step
done
