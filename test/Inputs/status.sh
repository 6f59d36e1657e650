# usage: status.sh STATUS COMMAND...  Succeeds if COMMAND exits with STATUS.
"${@:2}"
actual=$?
[ "$actual" = "$1" ] || { echo "exit status $actual, not $1" >&2; exit 1; }
