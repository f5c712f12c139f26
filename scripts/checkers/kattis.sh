#!/bin/sh
# --checker 'scripts/checkers/kattis.sh [--flags FLAGS] COMMAND...' lets an output validator of Kattis judge.
# That takes the input, the answer, a folder for its words and its flags, and reads the output.
set -uf
flags=
if [ "${1-}" = --flags ] && [ $# -ge 2 ]; then
    flags=$2
    shift 2
fi
[ $# -ge 4 ] || { echo 'usage: kattis.sh [--flags FLAGS] COMMAND... INPUT OUTPUT ANSWER' >&2; exit 3; }

# The last argument but one is taken out.
left=$#
for word; do
    shift
    if [ "$left" -eq 2 ]; then output=$word; else set -- "$@" "$word"; fi
    left=$((left - 1))
done
feedback=$(mktemp -d "$output.XXXXXX") || exit 3
# shellcheck disable=SC2086 # The flags are split at blanks, as Kattis does.
"$@" "$feedback/" $flags <"$output"
status=$?
for file in score.txt score_multiplier.txt nextpass.in; do
    if [ "$status" -eq 42 ] && [ -e "$feedback/$file" ]; then
        echo "it wrote $file, but scoring and multi-pass validators are not supported" >&2
        status=unsupported
        break
    fi
done
for file in judgeerror.txt judgemessage.txt teammessage.txt; do
    [ ! -f "$feedback/$file" ] || awk 1 "$feedback/$file" >&2
done
rm -r "$feedback"

# Status 0 is AC, 1 is WA, and 3 says that the validator has failed.
case $status in
42) exit 0 ;;
43) exit 1 ;;
*) exit 3 ;;
esac
