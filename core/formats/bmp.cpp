#include "core/formats/file_error.h"
#include "core/formats/picture.h"
#include "core/formats/qt_picture.h"
#include "core/text/words.h"

#include <QtEndian>

namespace scrollwork {
namespace {

constexpr std::size_t bmpFileHeaderSize = 14;

void requireLength(const NamedBuffer& file, std::size_t length) {
    if (length > file.bytes.size())
        throw FileError(file.name, ::scrollwork::Words::tr("the file ends too soon"));
}

/// A little-endian number of `count` bytes.
std::uint32_t bmpNumber(const NamedBuffer& file, std::size_t offset, std::size_t count = 1) {
    requireLength(file, offset + count);
    std::uint32_t number = 0;
    while (count-- > 0)
        number = number << 8 | file.bytes[offset + count];
    return number;
}

/// The rows go from the bottom up. Pixels that the codes skip stay as they are.
void readBmpRuns(const NamedBuffer& file, std::size_t offset, int bits, Image& image) {
    const auto next = [&] { return int(bmpNumber(file, offset++)); };
    for (PixelPos at; at.y < image.height();) {
        const auto put = [&](int byte, int position) {
            if (at.x < image.width())
                image.set({at.x++, image.height() - 1 - at.y}, bits == 8 ? byte : byte >> (position % 2 ? 0 : 4) & 15);
        };
        const int count = next();
        const int code = next();
        if (count > 0) {
            for (int position = 0; position < count; ++position)
                put(code, position);
        } else if (code == 0) {
            at = {0, at.y + 1};
        } else if (code == 1) {
            return;
        } else if (code == 2) {
            at.x = std::min(at.x + next(), image.width());
            at.y += next();
        } else {
            for (int position = 0; position < code; ++position)
                put(int(bmpNumber(file, offset + position * bits / 8)), position);
            offset += 2 * ceilDiv(code * bits, 16);
        }
    }
}

} // namespace

NamedBuffer withLongBmpHeader(NamedBuffer file) {
    constexpr std::size_t longSize = 108;
    const std::size_t size = bmpNumber(file, bmpFileHeaderSize, 4);
    if (size != 52 && size != 56)
        return file;
    requireLength(file, bmpFileHeaderSize + size);
    qToLittleEndian<quint32>(bmpNumber(file, 10, 4) + longSize - size, &file.bytes[10]);
    file.bytes[bmpFileHeaderSize] = longSize;
    file.bytes.insert(file.bytes.begin() + std::ptrdiff_t(bmpFileHeaderSize + size), longSize - size, 0);
    return file;
}

Picture decodeBmp(const NamedBuffer& file, TrueColours trueColours) {
    const std::size_t pixelsAt = bmpNumber(file, 10, 4);
    const std::size_t headerSize = bmpNumber(file, bmpFileHeaderSize, 4);
    const bool isOs2 = headerSize == 12;
    const std::size_t fieldSize = isOs2 ? 2 : 4;
    // Rows from the top have a negative count.
    const int rows = std::max(int(bmpNumber(file, 18 + fieldSize, fieldSize)), -INT_MAX);
    const PixelSize size{int(bmpNumber(file, 18, fieldSize)), std::abs(rows)};
    requirePictureSize(file.name, size);
    const int bits = int(bmpNumber(file, 20 + 2 * fieldSize, 2));
    const std::uint32_t compression = headerSize < 20 ? 0 : bmpNumber(file, 30, 4);
    const bool hasRuns = (compression == 1 && bits == 8) || (compression == 2 && bits == 4);
    const std::size_t stride = (std::size_t(size.width) * bits + 31) / 32 * 4;
    requireLength(file, std::max(bmpFileHeaderSize + headerSize, pixelsAt + (hasRuns ? 0 : stride * size.height)));
    // Qt neither keeps indices nor clears what runs skip, so it gets only true colour.
    if (bits > 8) {
        const QImage image = decodeWithQt(withLongBmpHeader(file), "bmp").convertToFormat(QImage::Format_RGBA8888);
        return pictureOfRgba(size, Bytes(image.constBits(), image.constBits() + image.sizeInBytes()), trueColours);
    }
    if (!std::has_single_bit(unsigned(bits)) || (compression != 0 && (!hasRuns || rows < 0)))
        throw FileError(file.name, Words::tr("no kind of BMP has %1 bits with compression %2").with(bits, compression));

    Picture picture{.image = Image(size)};
    std::size_t entry = bmpFileHeaderSize + headerSize;
    for (int index = 0; index < 1 << bits && entry + 3 <= pixelsAt; ++index, entry += isOs2 ? 3 : 4)
        picture.colours[index] = {file.bytes[entry + 2], file.bytes[entry + 1], file.bytes[entry]};
    if (hasRuns)
        readBmpRuns(file, pixelsAt, bits, picture.image);
    for (int y = 0; y < size.height && !hasRuns; ++y)
        for (int x = 0; x < size.width; ++x)
            picture.image.set({x, rows < 0 ? y : size.height - 1 - y},
                              packedIndex(&file.bytes[pixelsAt + y * stride], x, bits));
    return picture;
}

} // namespace scrollwork
