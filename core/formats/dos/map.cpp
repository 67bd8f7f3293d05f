#include "core/formats/dos/map.h"

#include "core/formats/dos/sheet.h"
#include "core/formats/file_error.h"
#include "core/model/level.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

constexpr std::size_t mapHeaderSize = 4;
constexpr int rippedRows = 12;

bool isWithin(CellSize size, CellSize most) {
    return size.width >= 1 && size.height >= 1 && size.width <= most.width && size.height <= most.height;
}

DosMap backgroundOnly(CellSize size, ByteView cells) {
    return {size, Bytes(cells.begin(), cells.begin() + size.area()), Bytes(size.area(), noForeground)};
}

} // namespace

DecodedMap decodeDosMap(const NamedBuffer& file) {
    const ByteView bytes = file.bytes;
    if (bytes.size() < mapHeaderSize)
        throw FileError(file.name, Words::tr("the file is too short to be a level map"));
    const CellSize size{wordAt(bytes, 0), wordAt(bytes, 2)};
    const ByteView cells = bytes.subspan(mapHeaderSize);
    const std::size_t area = size.area();

    // A map past the game's limits is accepted only if the file's length matches exactly.
    if (isWithin(size, largestDosMap) || (isWithin(size, {maxLevelSide, maxLevelSide}) && cells.size() == 2 * area)) {
        if (cells.size() >= 2 * area) {
            const auto foreground = cells.begin() + size.area();
            const auto end = foreground + size.area();
            return {{size, Bytes(cells.begin(), foreground), Bytes(foreground, end), Bytes(end, cells.end())}};
        }
        if (cells.size() == area || (cells.size() == area + 1 && cells.back() == controlZ))
            return {backgroundOnly(size, cells), MapVariant::BackgroundOnly};
        throw FileError(file.name, Words::tr("the file ends too soon: a map of %1 needs %2 bytes, and it has %3")
                                       .with(size, mapHeaderSize + 2 * area, bytes.size()));
    }

    const CellSize ripped{int(bytes.size() / rippedRows), rippedRows};
    const std::size_t spare = bytes.size() % rippedRows;
    if (isWithin(ripped, largestDosMap) && (spare == 0 || (spare == 1 && bytes.back() == controlZ)) &&
        std::ranges::max(bytes) < dosBackground.tileCount)
        return {backgroundOnly(ripped, bytes), MapVariant::Headerless};
    throw FileError(file.name,
                    Words::tr("the header gives the size %1, but a map is from 1 x 1 to %2").with(size, largestDosMap));
}

Bytes encodeDosMap(const DosMap& map) {
    Bytes bytes;
    appendWords(bytes, {map.size.width, map.size.height});
    append(bytes, map.background);
    append(bytes, map.foreground);
    append(bytes, map.trailing);
    return bytes;
}

} // namespace scrollwork
