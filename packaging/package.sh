#!/usr/bin/env bash
# Installs what is missing, builds Scrollwork and leaves its Debian packages in build/packages. Arguments go to cpack.
set -euo pipefail
# shellcheck source=packaging/prepare.sh
source "$(dirname "$0")/prepare.sh"

install_missing build package
configure_release
build scrollwork man_page
cpack --config "$root/build/release/CPackConfig.cmake" -B "$root/build/packages" "$@"
