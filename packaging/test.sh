#!/usr/bin/env bash
# Installs what is missing, builds everything with warnings as errors and runs the tests. Arguments go to ctest.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

install_missing build package test
configure_with_tests
build all
env -u DISPLAY -u WAYLAND_DISPLAY \
    ctest --test-dir "$root/build/release" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
