#!/usr/bin/env bash
# Runs the tests, and then each parser's fuzzer, under AddressSanitizer and UndefinedBehaviorSanitizer.
# Fuzzing is short and seeded. `sanitize.sh SECONDS` skips the tests and fuzzes each parser for that long instead.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

install_missing build test sanitize
cd "$root"
# A finding would otherwise end the program with status 1, which is what tests of bad input expect.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1
cmake --preset sanitize --log-level=WARNING
if (($#)); then
    cmake --build --preset sanitize --parallel "$(nproc)" --target scrollwork_fuzz
    length=("-max_total_time=$1")
else
    cmake --build --preset sanitize --parallel "$(nproc)"
    env -u DISPLAY -u WAYLAND_DISPLAY \
        ctest --test-dir build/sanitize --parallel "$(nproc)" --output-on-failure --no-tests=error
    length=(-seed=1994 -runs=3000)
fi

# What a fuzzer finds is left in build/sanitize/fuzz, named after its parser.
mkdir -p build/sanitize/fuzz
cd build/sanitize/fuzz
../bin/scrollwork_fuzz | xargs -P "$(nproc)" -I PARSER \
    ../bin/scrollwork_fuzz --PARSER PARSER "${length[@]}" -artifact_prefix=PARSER- -verbosity=0 -print_funcs=0 \
    -print_final_stats=1
