#!/bin/sh
# Build your program, and try it on the examples: `sh try.sh part1`, or `sh try.sh` for all stages.
cd "$(dirname "$0")" || exit

setting() {
    sed -n -e "s/^ *$1 *= *'\([^']*\)'.*/\1/p" \
        -e "/^ *$1 *= *\"/{" -e 's/^[^"]*"//' -e 's/"[^"]*$//' -e 's/\\\(.\)/\1/g' -e p -e '}' kata.toml
}

compare='
function same(got, expected, request,    a, b, count, i) {
    count = split(got, a)
    if (split(expected, b) > 0 && b[1] == "invalid") return a[1] == "invalid" && count >= 3
    if (request !~ /^best_five/) return got == expected
    for (i in b) if (!index(FS got FS, FS b[i] FS)) return 0  # the five may come in any order
    return length(got) == length(expected)
}
function next_reply(    line) {
    while ((getline line) > 0) {
        sub(/\r$/, "", line)
        if (line !~ /^(started$|printed\t|at\t)/) return line
    }
    return "(nothing)"
}
BEGIN {
    FS = "\t"
    request = "(the start)"
    while ((getline expected < (stem ".replies.txt")) > 0) {
        got = next_reply()
        if (!same(got, expected, request)) {
            report = "request:  " request "\nexpected: " expected "\ngot:      " got "\n"
            gsub(/\t/, "→", report)
            print report
            wrong++
        }
        getline request < (stem ".requests.txt")
    }
    print stem ": " (wrong ? wrong " wrong" : "all right")
    exit wrong > 0
}'

run=$(setting run)
[ -n "$run" ] || { echo "Write your run command in kata.toml first." >&2; exit 2; }
sh -c "$(setting build)" || exit
[ $# -gt 0 ] || set -- examples/*.requests.txt
status=0
for stage in "$@"; do
    stem=examples/$(basename "$stage" .requests.txt)
    [ -f "$stem.requests.txt" ] || { echo "There is no $stem.requests.txt." >&2; exit 2; }
    sh -c "$run" <"$stem.requests.txt" | awk -v stem="$stem" "$compare" || status=1
done
exit $status
