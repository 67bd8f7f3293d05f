# The ROM's player is cross-compiled here, and core/targets carries it as an array of bytes. Without a cross compiler
# the array is empty, and exports say why they have no ROM.
find_program(SCROLLWORK_ARM_CXX arm-none-eabi-g++)
find_program(SCROLLWORK_ARM_OBJCOPY arm-none-eabi-objcopy)
set(flags -mcpu=arm7tdmi -std=c++20 -O2 -ffreestanding -fno-exceptions -fno-rtti -fno-threadsafe-statics
    -ffunction-sections -Wall -Wextra -Wshadow -Wno-missing-field-initializers -Wno-psabi -I${PROJECT_SOURCE_DIR})

set(unusable TRUE)
if(SCROLLWORK_ARM_CXX AND SCROLLWORK_ARM_OBJCOPY)
    file(CONFIGURE OUTPUT probe.cpp CONTENT "#include <algorithm>\n#include <span>\n")
    execute_process(COMMAND ${SCROLLWORK_ARM_CXX} ${flags} -E ${CMAKE_CURRENT_BINARY_DIR}/probe.cpp
        RESULT_VARIABLE unusable OUTPUT_QUIET ERROR_QUIET)
endif()

set(image "")
if(unusable)
    message(WARNING "No arm-none-eabi-g++ with C++ headers was found, so Game Boy Advance exports will have no ROM.")
else()
    file(GLOB slow CONFIGURE_DEPENDS *.cpp ${PROJECT_SOURCE_DIR}/core/game/*.cpp ${PROJECT_SOURCE_DIR}/core/gba/*.cpp)
    # What runs hundreds of times a frame is 32-bit code in the console's fast memory. The rest stays in the cartridge.
    set(fast ${slow})
    list(FILTER fast INCLUDE REGEX
        "/(collision_map|damage_index|display|enemies|object_memory|objects|rom_level|sprites)\\.cpp$")
    list(REMOVE_ITEM slow ${fast})
    set(fast_flags -marm)
    set(slow_flags -mthumb)
    foreach(unit fast slow)
        list(TRANSFORM ${unit} REPLACE "(.+)" "#include \"\\1\"\n" OUTPUT_VARIABLE includes)
        string(JOIN "" includes ${includes})
        file(CONFIGURE OUTPUT ${unit}.cpp CONTENT "${includes}" @ONLY)
        add_custom_command(
            OUTPUT ${unit}.o
            COMMAND ${SCROLLWORK_ARM_CXX} ${flags} ${${unit}_flags} -MD -MF ${unit}.d
                -c ${CMAKE_CURRENT_BINARY_DIR}/${unit}.cpp -o ${unit}.o
            DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${unit}.cpp
            DEPFILE ${unit}.d
            COMMENT "Cross-compiling the ${unit} part of the GBA player"
            VERBATIM)
    endforeach()

    set(image player.bin)
    add_custom_command(
        OUTPUT ${image}
        COMMAND ${SCROLLWORK_ARM_CXX} -mcpu=arm7tdmi -mthumb -nostdlib -T ${CMAKE_CURRENT_SOURCE_DIR}/rom.ld
            -Wl,--gc-sections,--no-warn-rwx-segments ${CMAKE_CURRENT_SOURCE_DIR}/start.s fast.o slow.o -lgcc
            -o player.elf
        COMMAND ${SCROLLWORK_ARM_OBJCOPY} -O binary player.elf ${image}
        DEPENDS fast.o slow.o start.s rom.ld
        BYPRODUCTS player.elf
        COMMENT "Linking the GBA player"
        VERBATIM)
endif()

add_custom_command(
    OUTPUT built_in_player.cpp
    COMMAND ${CMAKE_COMMAND} -DIMAGE=${image} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS ${image} embed.cmake
    COMMENT "Embedding the GBA player"
    VERBATIM)
add_library(gba_player STATIC ${CMAKE_CURRENT_BINARY_DIR}/built_in_player.cpp)
set_target_properties(gba_player PROPERTIES UNITY_BUILD OFF)
target_include_directories(gba_player PRIVATE ${PROJECT_SOURCE_DIR})
