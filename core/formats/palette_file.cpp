#include "core/formats/palette_file.h"

#include "core/formats/file_error.h"
#include "core/formats/picture.h"
#include "core/formats/text_lines.h"
#include "core/formats/wording.h"

#include <iomanip>

namespace scrollwork {
namespace {

/// What follows the three numbers, such as a name or an opacity, is ignored.
std::optional<Rgb> colourOfLine(const std::string& line) {
    std::istringstream words(line);
    words.imbue(std::locale::classic());
    std::array<int, 3> levels{};
    for (int& level : levels)
        if (!(words >> level) || level < 0 || level > 255)
            return std::nullopt;
    return Rgb{std::uint8_t(levels[0]), std::uint8_t(levels[1]), std::uint8_t(levels[2])};
}

/// GIMP's heading is a line and then fields such as "Name: Day". JASC's is a line, a version and a count.
std::vector<Rgb> coloursOfText(const std::string& file, std::string_view text, bool jasc) {
    if (text.size() > mebibyte)
        throw FileError(file, Words::tr("a palette in text is limited to 1 MiB"));
    std::vector<Rgb> colours;
    int headingLines = jasc ? 3 : 1;
    std::size_t promised = 0;
    forEachLine(text, [&](std::string_view line, int number) {
        std::string word;
        std::istringstream(std::string(line)) >> word;
        if (word.empty() || word.starts_with('#'))
            return;
        if (headingLines > 0) {
            if (--headingLines == 0 && jasc && !(std::istringstream(word) >> promised))
                throw FileError(file, Words::tr("line %1").with(number),
                                Words::tr("this should be the number of colours"));
            return;
        }
        const std::optional<Rgb> colour = colourOfLine(std::string(line));
        if (!colour && !jasc && colours.empty() && word.find(':') != std::string::npos)
            return;
        if (!colour)
            throw FileError(file, Words::tr("line %1").with(number),
                            Words::tr("a colour must be three numbers from 0 to 255"));
        if (colours.size() == paletteSize)
            throw FileError(file, Words::tr("it has more than %1 colours").with(paletteSize));
        colours.push_back(*colour);
    });
    if (jasc && colours.size() != promised)
        throw FileError(file, Words::tr("it promises %n colour(s) but has %1", nullptr, promised).with(colours.size()));
    if (colours.empty())
        throw FileError(file, Words::tr("it has no colours"));
    return colours;
}

std::vector<Rgb> coloursOfPicture(const NamedBuffer& file) {
    if (const std::string name = upperCase(file.name); name.ends_with(".GPL") || name.ends_with(".PAL"))
        throw FileError(file.name,
                        Words::tr("a palette must be plain text that starts with \"GIMP Palette\" or \"JASC-PAL\""));
    const Picture picture = decodePicture(file);
    if (picture.source == ColourSource::Missing)
        throw FileError(file.name, Words::tr("the picture has no palette"));
    // Decoders fill a short palette up with black, which must not wipe the entries after it.
    int count = paletteSize;
    const int lastUsed = std::ranges::max(picture.image.pixels());
    while (count - 1 > lastUsed && picture.colours[count - 1] == Rgb{})
        --count;
    return {picture.colours.begin(), picture.colours.begin() + count};
}

} // namespace

std::vector<Rgb> decodePaletteFile(const NamedBuffer& file) {
    const std::string_view text = plainText(file.bytes);
    const std::size_t start = std::min(text.size(), text.substr(0, mebibyte).find_first_not_of(" \t\r\n"));
    const std::string heading = upperCase(std::string(text.substr(start, 16)));
    const bool jasc = heading.starts_with("JASC-PAL");
    return jasc || heading.starts_with("GIMP PALETTE") ? coloursOfText(file.name, text, jasc) : coloursOfPicture(file);
}

Bytes encodeGpl(const Palette& palette) {
    std::string name = palette.name;
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter < ' '; }, ' ');
    Bytes bytes;
    append(bytes, concat("GIMP Palette\nName: ", name, "\nColumns: 16\n#\n"));
    for (int index = 0; index < paletteSize; ++index) {
        const Rgb colour = palette.colours[index];
        append(bytes, concat(std::setw(3), +colour.red, std::setw(4), +colour.green, std::setw(4), +colour.blue,
                             "\tIndex ", index, '\n'));
    }
    return bytes;
}

Bytes encodeJascPal(const Palette& palette) {
    Bytes bytes;
    append(bytes, concat("JASC-PAL\r\n0100\r\n", paletteSize, "\r\n"));
    for (const Rgb colour : palette.colours)
        append(bytes, concat(+colour.red, ' ', +colour.green, ' ', +colour.blue, "\r\n"));
    return bytes;
}

} // namespace scrollwork
