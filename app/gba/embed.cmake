# Writes built_in_player.cpp with the bytes of the file IMAGE, or with none if IMAGE is empty.
set(bytes "")
if(IMAGE)
    file(READ ${IMAGE} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
endif()
file(WRITE built_in_player.cpp "#include \"core/targets/gba/built_in_player.h\"

scrollwork::ByteView scrollwork::gba::builtInPlayer() {
    static constexpr std::uint8_t image[] = {${bytes}0};
    return {image, sizeof image - 1};
}
")
