# shellcheck shell=bash
# Sourced by the other scripts here. All that it prints goes to standard error, which leaves the program's output clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# install_missing LIST...: installs the Debian packages in packages/LIST.txt that are not installed yet.
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt. Install the packages that the README lists, if the build fails." >&2
        return
    fi
    local list package
    local -a missing=() as_root=()
    for list in "$@"; do
        while read -r package; do
            [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|[[:space:]])installed ]] ||
                missing+=("$package")
        done <"$root/packaging/packages/$list.txt"
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure_release [CMAKE_OPTION...]
configure_release() {
    cmake -S "$root" --preset release --log-level=WARNING "$@" >&2
}

configure_with_tests() {
    configure_release -DSCROLLWORK_TESTS=ON -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
}

# build [TARGET...]
build() {
    cmake --build "$root/build/release" --parallel "$(nproc)" --target "${@:-all}" >&2
}
