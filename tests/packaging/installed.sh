#!/usr/bin/env bash
# installed.sh TEST CHECKOUT BUILD: installs or packages BUILD in a scratch folder, and runs the function TEST there.
set -euxo pipefail
checkout=$2
build=$3

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch
prefix="$scratch/moved here/usr"
program=$prefix/bin/scrollwork
samples=$prefix/share/scrollwork/samples

# The folder is moved afterwards, so that nothing can depend on where it was installed.
install_components() {
    for component in "$@"; do
        cmake --install "$build" --component "$component" --prefix "$scratch/first/usr" >/dev/null
    done
    mv first "moved here"
}

do_the_main_job() {
    "$program" import "$samples/lantern/Lantern.scrollwork" mine/Game.scrollwork
    "$program" play mine/Game.scrollwork --input "$checkout/tests/replays/lantern-1.keys" | grep 'level 2 at'
    "$program" export --target dos mine/Game.scrollwork dos
    "$program" check dos/GAME.DAT
    "$program" export --target tmx "$samples/garden/Garden.scrollwork" tmx
    "$program" render "$samples/garden/Garden.scrollwork" before.png
    "$program" render tmx/cottage-garden.tmx after.png
    cmp <(pngtopnm before.png) <(pngtopnm after.png)
    "$program" export --target gba "$samples/ember/Ember.scrollwork" gba
    test -s gba/game.gba
}

ProgramDoesItsJobOutsideTheCheckout() {
    install_components program
    do_the_main_job
}

GameOnTheLibraryPlaysAsTheProgramDoes() {
    install_components program library
    if grep -rF "$checkout/" "$prefix" --include='*.cmake'; then exit 1; fi
    cmake -S "$prefix/share/doc/scrollwork/docs/example" -B game -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
    cmake --build game
    # One sample for each way of drawing: flipped pages, a plain redraw and half-screens.
    for name in Lantern Garden Ember; do
        local project=$samples/${name,}/$name.scrollwork keys=$checkout/tests/replays/${name,}-1.keys
        game/replay "$project" "$keys" game.png >game.txt
        "$program" play "$project" --input "$keys" --trace --shot program.png |
            sed -E 's/^\{"frame": ([0-9]+), "x": (-?[0-9]+), "y": (-?[0-9]+),.*/\1 \2 \3/' >program.txt
        test -s game.txt
        cmp game.txt program.txt
        cmp game.png program.png
    done
}

DesktopFilesPassTheirValidators() {
    install_components program
    local share=$prefix/share
    test -z "$(desktop-file-validate "$share/applications/scrollwork.desktop" 2>&1 || echo failed)"
    test -s "$share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$share/applications/scrollwork.desktop").svg"

    XDG_DATA_HOME=$share update-mime-database "$share/mime"
    update-desktop-database "$share/applications"
    grep -x "$(sed -n 's/^[0-9]*:\(.*\):\*\.scrollwork$/\1/p' "$share/mime/globs2")=scrollwork.desktop;" \
        "$share/applications/mimeinfo.cache"

    # The project has no licence, and no domain for a homepage or a reverse-DNS name. Nothing else may be wrong.
    appstreamcli validate --no-net --no-color "$share/metainfo/scrollwork.metainfo.xml" >appstream.txt || true
    grep '^[EW]:' appstream.txt >faults.txt || grep successful appstream.txt
    if grep -vE 'metadata-license-missing|url-homepage-missing|cid-desktopapp-is-not-rdns' faults.txt; then exit 1; fi
}

ManPageHasEveryCommandAndOption() {
    install_components program
    local page=$prefix/share/man/man1/scrollwork.1
    mandoc -T lint -W warning "$page"
    mandoc -T ascii -O width=200 "$page" | sed 's/.\x08//g' >page.txt
    "$program" --help | sed -nE 's/^  (scrollwork .*)/\1/p' >usages.txt
    while read -r usage; do grep -F "$usage" page.txt; done <usages.txt
    grep -oE -e '--[a-z]+' usages.txt | grep -vxE -e '--(help|version)' | sort -u >options.txt
    while read -r option; do grep -E "^ +$option\b" page.txt; done <options.txt
}

DebianPackageDoesItsJobWhenUnpacked() {
    # Only a program that was built against Debian's own Qt makes a package.
    dpkg-query -S "${Qt6_DIR:?}" || exit 77
    cpack --config "$build/CPackConfig.cmake" -B packages
    dpkg-deb --field packages/scrollwork_*.deb Depends | grep libqt6widgets6 | grep libqt6svg6 | grep qt6-qpa-plugins
    dpkg-deb --contents packages/libscrollwork-dev_*.deb | grep ScrollworkConfig.cmake
    dpkg-deb --extract packages/scrollwork_*.deb "moved here"
    gzip --test "$prefix/share/man/man1/scrollwork.1.gz"
    do_the_main_job
}

"$1"
