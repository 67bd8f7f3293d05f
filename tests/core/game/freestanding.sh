#!/bin/sh
# Usage: freestanding.sh COMPILER NM SOURCE_FOLDER
# Fails unless core/game compiles as a console's ROM would compile it, and needs nothing but the memory functions that
# compilers call by themselves: no heap, no exceptions, no library.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

printf '#include "%s"\n' "$3"/core/game/*.cpp > "$work/game.cpp"
"$1" -std=c++20 -O1 -ffreestanding -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-stack-protector \
    -I "$3" -c "$work/game.cpp" -o "$work/game.o"
"$2" --undefined-only --demangle "$work/game.o" > "$work/needed"
if grep -Ev ' (memcpy|memmove|memset|memcmp|_GLOBAL_OFFSET_TABLE_)$' "$work/needed"; then
    echo "core/game must not need the symbols above" >&2
    exit 1
fi
