#!/bin/sh
# --checker 'scripts/checkers/cms.sh COMMAND...' lets a checker of CMS, or of Kilonova's present kind, judge.
# That takes the input, the answer and the output, and prints a score from 0 to 1.
set -u
[ $# -ge 4 ] || { echo 'usage: cms.sh COMMAND... INPUT OUTPUT ANSWER' >&2; exit 3; }

# The last two arguments change places.
left=$#
for word; do
    shift
    if [ "$left" -eq 2 ]; then output=$word; else set -- "$@" "$word"; fi
    left=$((left - 1))
done
said=$("$@" "$output") || exit 3

# Status 0 is AC, 1 is WA, and 3 says that the checker has failed.
printf '%s\n' "$said" | tr -d '\r' | LC_ALL=C awk '
    NF { score = $1; exit }
    END {
        if (score !~ /^\+?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$/ || score + 0 > 1) {
            print "expected a score from 0 to 1, found \"" score "\""
            exit 3
        }
        exit score + 0 < 1
    }'
