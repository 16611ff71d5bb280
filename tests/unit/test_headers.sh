#!/bin/sh
# include/ holds only headers that cross layers: another layer's source includes each one, or
# another header there does. A use by tests does not count.
set -eu
cd "$(dirname "$0")/../.."

status=0
for path in include/carom/*/*.h; do
    header=${path#include/}
    layer=$(basename "$(dirname "$path")")
    if ! grep -rlF "#include \"$header\"" include src | grep -qv "^src/$layer/"; then
        echo "$path is used by no other layer, so it belongs in src/$layer." >&2
        status=1
    fi
done
exit $status
