#include <cstddef>
#include <cstdint>

// There is no C library, but the compiler calls these by itself. It must not turn their loops back into such calls.
#define MEMORY_FUNCTION extern "C" [[gnu::section(".fast"), gnu::optimize("no-tree-loop-distribute-patterns")]]

namespace {

using Word [[gnu::may_alias]] = std::uint32_t;

} // namespace

MEMORY_FUNCTION void* memcpy(void* to, const void* from, std::size_t count) {
    if ((std::uintptr_t(to) | std::uintptr_t(from) | count) % sizeof(Word) == 0)
        for (std::size_t index = 0; index < count / sizeof(Word); ++index)
            static_cast<Word*>(to)[index] = static_cast<const Word*>(from)[index];
    else
        for (std::size_t index = 0; index < count; ++index)
            static_cast<char*>(to)[index] = static_cast<const char*>(from)[index];
    return to;
}

MEMORY_FUNCTION void* memmove(void* to, const void* from, std::size_t count) {
    if (to <= from)
        return memcpy(to, from, count);
    while (count-- > 0)
        static_cast<char*>(to)[count] = static_cast<const char*>(from)[count];
    return to;
}

MEMORY_FUNCTION void* memset(void* to, int byte, std::size_t count) {
    if ((std::uintptr_t(to) | count) % sizeof(Word) == 0)
        for (std::size_t index = 0; index < count / sizeof(Word); ++index)
            static_cast<Word*>(to)[index] = std::uint8_t(byte) * 0x01010101U;
    else
        for (std::size_t index = 0; index < count; ++index)
            static_cast<char*>(to)[index] = char(byte);
    return to;
}
