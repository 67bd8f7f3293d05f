#include "tests/support/dos_files.h"

namespace scrollwork::test {
namespace {

std::string counting(int count, int step) {
    std::string bytes;
    for (int index = 0; index < count; ++index)
        bytes += char(index * step);
    return bytes;
}

} // namespace

std::string words(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values)
        bytes += {char(value & 255), char(value >> 8 & 255)};
    return bytes;
}

std::string dosLines(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines)
        text += line + "\r\n";
    return text;
}

std::string levFile(int columns, int rows, const ByteAt& background, const ByteAt& foreground) {
    std::string bytes = words({columns, rows});
    for (const ByteAt* layer : {&background, &foreground})
        for (int cell = 0; cell < columns * rows; ++cell)
            bytes += char((*layer)(cell / rows, cell % rows));
    return bytes;
}

std::string pcxFile(int width, int height, const ByteAt& pixel, int tint, int top) {
    std::string bytes = "\x0a\x05\x01\x08" + words({0, top, width - 1, top + height - 1, 320, 200}) +
                        std::string(49, '\0') + '\1' + words({width, 1, 320, 200}) + std::string(54, '\0');
    for (int y = 0; y < height; ++y) {
        int count = 0;
        for (int x = 0; x < width; ++x) {
            const int value = pixel(x, y);
            if (++count < 63 && x + 1 < width && pixel(x + 1, y) == value)
                continue;
            if (count > 1 || value >= 192)
                bytes += char(192 + count);
            bytes += char(value);
            count = 0;
        }
    }
    bytes += '\x0c';
    for (int entry = 0; entry < 256; ++entry)
        bytes += {char(entry % 64 * 4), char(tint % 64 * 4), char((63 - entry % 64) * 4)};
    return bytes;
}

std::string lstFile(int frames, int first) {
    std::string bytes = words({frames});
    for (int frame = 0; frame < frames; ++frame)
        bytes += words({3, 2, 150 + frame, 3000, -32768, 500, frame - 2, 96}) + std::string(3, char(first + frame)) +
                 std::string(3, '\0');
    return bytes;
}

FileTree syntheticDosGame() {
    const ByteAt background = [](int x, int y) { return x % 16 || y % 16 ? y / 16 * 20 + x / 16 : 200; };
    const ByteAt foreground = [](int x, int y) { return x % 16 < 8 ? x / 32 * 14 + y / 16 * 2 + x / 16 % 2 + 1 : 0; };
    return {
        {"Game.Dat", dosLines({"3", "one.lev", "back.pcx", "back.att", "fore.pcx", "fore.att", "sprites.dat", "TWO.LEV",
                               "BACK.PCX", "other.att", "fore.pcx", "fore.att", "extra.lst", "one.lev", "night.pcx",
                               "back.att", "fore.pcx", "fore.att", "sprites.dat"}) +
                         '\x1a'},
        {"ONE.LEV",
         levFile(
             30, 16, [](int x, int y) { return (x + 7 * y) % 200; }, [](int x, int y) { return y == 3 ? x : 255; })},
        {"two.lev", levFile(
                        22, 15, [](int x, int) { return 234 + x; }, [](int x, int) { return x < 5 ? 254 : 255; }) +
                        "trailing"},
        {"BACK.PCX", pcxFile(320, 192, background, 1)},
        {"NIGHT.PCX", pcxFile(320, 192, background, 2)},
        {"fore.pcx", pcxFile(64, 112, foreground, 3)},
        {"BACK.ATT", counting(240, 16) + '\x1a'},
        {"OTHER.ATT", counting(240, 3)},
        {"FORE.ATT", counting(28, 9)},
        {"SPRITES.DAT", dosLines({"2", "hero.lst", "rest.lst", "unread.lst"})},
        {"EXTRA.LST", dosLines({"1", "rest.lst"})},
        {"HERO.LST", lstFile(20, 1)},
        {"REST.LST", lstFile(18, 5) + "\x1a"},
        {"Tommy.pcx", pcxFile(320, 200, background, 4, 0)},
        {"slide.spr", "\x01\xff\x02\x41"},
    };
}

} // namespace scrollwork::test
