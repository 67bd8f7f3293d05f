#include "core/formats/pcx.h"

#include "core/formats/file_error.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

constexpr std::size_t pcxHeaderSize = 128;
constexpr std::size_t pcxPaletteSize = 3 * paletteSize;
constexpr std::uint8_t paletteMarker = 12;
constexpr int runMarker = 0xc0;
constexpr int longestRun = 63;

struct PcxHeader {
    bool coded = true;
    int bits = 8;
    int planes = 1;
    int stride = 0; ///< Bytes in one line of one plane.
    PixelSize size;
};

PcxHeader readPcxHeader(const NamedBuffer& file) {
    const Bytes& bytes = file.bytes;
    if (bytes.size() < pcxHeaderSize)
        throw FileError(file.name, Words::tr("the file ends inside its PCX header"));
    if (bytes[0] != pcxSignature || bytes[2] > 1)
        throw FileError(file.name, Words::tr("this is not a PCX picture"));
    const auto extent = [&](int low) { return std::uint16_t(wordAt(bytes, low + 4) - wordAt(bytes, low)) + 1; };
    const PcxHeader header{
        bytes[2] == 1, bytes[3], bytes[65], std::uint16_t(wordAt(bytes, 66)), {extent(4), extent(6)}};

    const bool planar = header.bits == 1 && header.planes >= 1 && header.planes <= 4;
    const bool packed = (header.bits == 2 || header.bits == 4 || header.bits == 8) && header.planes == 1;
    const bool trueColour = header.bits == 8 && (header.planes == 3 || header.planes == 4);
    if (!planar && !packed && !trueColour)
        throw FileError(file.name,
                        Words::tr("no kind of PCX has %1 bits in %2 planes").with(header.bits, header.planes));
    requirePictureSize(file.name, header.size);
    if (header.stride * 8 < header.size.width * header.bits)
        throw FileError(file.name,
                        Words::tr("lines of %1 bytes cannot hold %2 pixels").with(header.stride, header.size.width));
    return header;
}

/// Calls visit(y, all planes of the row), and returns the offset after the pixels. Runs may cross rows.
template <class Visit>
std::size_t readPcxRows(const NamedBuffer& file, const PcxHeader& header, Visit visit) {
    Bytes row(std::size_t(header.stride) * header.planes);
    std::size_t offset = pcxHeaderSize;
    int repeats = 0;
    std::uint8_t value = 0;
    for (int y = 0; y < header.size.height; ++y) {
        const auto next = [&] {
            if (offset == file.bytes.size())
                throw FileError(file.name, ::scrollwork::Words::tr("row %1 of %2").with(y, header.size.height),
                                ::scrollwork::Words::tr("the file ends too soon"));
            return file.bytes[offset++];
        };
        for (std::uint8_t& byte : row) {
            while (repeats == 0) {
                value = next();
                repeats = 1;
                if (header.coded && value >= runMarker) {
                    repeats = value - runMarker;
                    value = next();
                }
            }
            byte = value;
            --repeats;
        }
        visit(y, row);
    }
    return offset;
}

Colours coloursOfTriples(ByteView triples) {
    Colours colours;
    for (std::size_t index = 0; index < triples.size() / 3; ++index)
        colours[index] = {triples[3 * index], triples[3 * index + 1], triples[3 * index + 2]};
    return colours;
}

/// Real files have spare bytes before the palette, or a Ctrl-Z or padding after it, or no marker.
std::optional<Colours> paletteAfterPixels(ByteView rest) {
    if (rest.size() == pcxPaletteSize)
        return coloursOfTriples(rest);
    if (rest.size() < pcxPaletteSize)
        return {};
    const bool markedAtEnd = rest[rest.size() - pcxPaletteSize - 1] == paletteMarker;
    if (rest[0] == paletteMarker && (!markedAtEnd || rest.back() == controlZ))
        return coloursOfTriples(rest.subspan(1, pcxPaletteSize));
    if (markedAtEnd)
        return coloursOfTriples(rest.last(pcxPaletteSize));
    return {};
}

Picture decodeTrueColourPcx(const NamedBuffer& file, const PcxHeader& header, TrueColours trueColours) {
    Bytes rgba;
    readPcxRows(file, header, [&](int, const Bytes& row) {
        for (int x = 0; x < header.size.width; ++x)
            for (int plane = 0; plane < 4; ++plane)
                rgba.push_back(plane < header.planes ? row[plane * header.stride + x] : 255);
    });
    return pictureOfRgba(header.size, rgba, trueColours);
}

void unpackIndices(const PcxHeader& header, const Bytes& row, std::uint8_t* indices) {
    for (int plane = 0; plane < header.planes; ++plane)
        for (int x = 0; x < header.size.width; ++x)
            indices[x] |= packedIndex(&row[plane * header.stride], x, header.bits) << plane;
}

/// What a file with no colours in its header was shown with.
Colours defaultEgaColours() {
    Colours colours;
    for (int index = 0; index < 16; ++index) {
        const auto channel = [=](int bit) { return std::uint8_t((index & bit ? 170 : 0) + (index & 8 ? 85 : 0)); };
        colours[index] = {channel(4), index == 6 ? std::uint8_t(85) : channel(2), channel(1)};
    }
    return colours;
}

} // namespace

Picture decodePcx(const NamedBuffer& file, TrueColours trueColours) {
    const PcxHeader header = readPcxHeader(file);
    const int depth = header.bits * header.planes;
    if (depth > 8)
        return decodeTrueColourPcx(file, header, trueColours);

    // Checked before allocating the size that a damaged header claims.
    if (std::size_t(header.stride) * header.planes * header.size.height > file.bytes.size() * longestRun)
        throw FileError(file.name, Words::tr("the file ends too soon for a picture of %1").with(header.size));
    Picture picture{.image = Image(header.size)};
    const std::size_t end =
        readPcxRows(file, header, [&](int y, const Bytes& row) { unpackIndices(header, row, picture.image.row(y)); });
    if (depth == 1) {
        picture.colours[1] = {255, 255, 255};
    } else if (depth < 8) {
        picture.colours = coloursOfTriples(ByteView(file.bytes).subspan(16, 3 << depth));
        if (std::ranges::count(picture.colours, Rgb{}) == paletteSize)
            picture.colours = defaultEgaColours();
    } else if (const auto colours = paletteAfterPixels(ByteView(file.bytes).subspan(end))) {
        picture.colours = *colours;
    } else if (end < file.bytes.size() && file.bytes[end] == paletteMarker) {
        throw FileError(file.name, Words::tr("the file ends inside its palette"));
    } else {
        picture.source = ColourSource::Missing;
        for (int grey = 0; grey < paletteSize; ++grey)
            picture.colours[grey] = {std::uint8_t(grey), std::uint8_t(grey), std::uint8_t(grey)};
    }
    return picture;
}

PixelSize pcxSizeOf(const NamedBuffer& file) {
    return readPcxHeader(file).size;
}

Bytes encodePcx(const Image& image, const Colours& colours, int top) {
    const int stride = image.width() + image.width() % 2;
    Bytes bytes{pcxSignature, 5, 1, 8};
    appendWords(bytes, {0, top, image.width() - 1, top + image.height() - 1, 320, 200});
    bytes.resize(65);
    bytes.push_back(1);
    appendWords(bytes, {stride, 1, 320, 200});
    bytes.resize(pcxHeaderSize);

    Bytes row(stride);
    for (int y = 0; y < image.height(); ++y) {
        std::copy_n(image.row(y), image.width(), row.begin());
        for (int x = 0, run = 1; x < stride; x += run, run = 1) {
            while (run < longestRun && x + run < stride && row[x + run] == row[x])
                ++run;
            if (run > 1 || row[x] >= runMarker)
                bytes.push_back(std::uint8_t(runMarker + run));
            bytes.push_back(row[x]);
        }
    }
    bytes.push_back(paletteMarker);
    for (const Rgb colour : colours)
        bytes.insert(bytes.end(), {colour.red, colour.green, colour.blue});
    return bytes;
}

} // namespace scrollwork
