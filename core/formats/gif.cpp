#include "core/formats/file_error.h"
#include "core/formats/picture.h"
#include "core/formats/qt_picture.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

/// What comes before a GIF's first frame.
struct GifHead {
    std::size_t tableStart = 0;
    int tableSize = 0;
    std::optional<std::uint8_t> transparent;
};

GifHead gifHeadOf(const NamedBuffer& file) {
    const auto byteAt = [&](std::size_t offset) {
        if (offset >= file.bytes.size())
            throw FileError(file.name, Words::tr("the file ends too soon"));
        return file.bytes[offset];
    };
    GifHead head;
    std::size_t offset = 13;
    const auto passTable = [&](int flags) {
        if (flags & 0x80) {
            head.tableStart = offset;
            head.tableSize = 2 << (flags & 7);
            offset += 3 * std::size_t(head.tableSize);
        }
    };
    const auto passBlocks = [&] {
        while (const int length = byteAt(offset++))
            offset += length;
    };
    passTable(byteAt(10));
    constexpr int graphicControl = 0xf9;
    while (byteAt(offset) == '!') {
        if (byteAt(offset + 1) == graphicControl && byteAt(offset + 3) & 1)
            head.transparent = byteAt(offset + 6);
        offset += 2;
        passBlocks();
    }
    if (byteAt(offset) != ',')
        throw FileError(file.name, Words::tr("the file has no picture"));
    offset += 10;
    passTable(byteAt(offset - 1));
    ++offset;
    passBlocks();
    if (head.tableSize == 0)
        throw FileError(file.name, Words::tr("the file has no palette"));
    return head;
}

} // namespace

Picture decodeGif(const NamedBuffer& file) {
    // Qt gives colours and no indices, so it is handed a palette in which each entry's red is its index.
    const GifHead head = gifHeadOf(file);
    NamedBuffer numbered = file;
    Picture picture{.transparent = head.transparent};
    for (int index = 0; index < head.tableSize; ++index) {
        std::uint8_t* entry = &numbered.bytes[head.tableStart + 3 * std::size_t(index)];
        picture.colours[index] = {std::exchange(entry[0], std::uint8_t(index)), entry[1], entry[2]};
    }
    const QImage image = decodeWithQt(numbered, "gif");
    picture.image = Image({image.width(), image.height()});
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        std::transform(row, row + image.width(), picture.image.row(y), [&](QRgb pixel) {
            return qAlpha(pixel) == 0 ? head.transparent.value_or(0) : std::uint8_t(qRed(pixel));
        });
    }
    return picture;
}

} // namespace scrollwork
