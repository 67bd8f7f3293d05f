#!/usr/bin/env bash
# Runs clang-format, shellcheck and clang-tidy on all code. A PATTERN, such as core_paint, narrows clang-tidy to the
# targets that match it.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

install_missing build test lint
cd "$root"
find app core docs widgets tests \( -name '*.cpp' -o -name '*.h' \) -print0 | xargs -0 clang-format --dry-run -Werror
shellcheck -x packaging/*.sh tests/packaging/*.sh tests/core/game/*.sh .ci/run

# The release build has one unity file for each target, so Qt's headers are parsed once for each and not for every file.
configure_with_tests
mapfile -t generated < <(ninja -C build/release -t targets all | grep -oE "^[a-z_]*${1:-}[a-z_]*_autogen:" | tr -d :)
((${#generated[@]} == 0)) || build "${generated[@]}"
run-clang-tidy -p build/release -quiet -j "$(nproc)" -extra-arg=-Wno-unknown-pragmas \
    "/release/(app|core|widgets|tests)/.*${1:-}.*/Unity/"
