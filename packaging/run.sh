#!/usr/bin/env bash
# Installs what is missing, builds Scrollwork and starts it with the given arguments.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

install_missing build
[[ -f $root/build/release/build.ninja ]] || configure_release
build scrollwork man_page
exec "$root/build/release/bin/scrollwork" "$@"
