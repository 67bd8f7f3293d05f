#include "core/formats/dos/frame_list.h"

#include "core/formats/file_error.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

constexpr std::size_t frameHeaderSize = 16;
constexpr int mostFramesRead = 1000;
constexpr int longestFrameSide = 1024;

} // namespace

DosFrameList decodeFrameList(const NamedBuffer& file) {
    ByteView rest = file.bytes;
    std::string place;
    const auto take = [&](std::size_t count) {
        if (count > rest.size())
            throw FileError(file.name, place, Words::tr("the file ends too soon"));
        return std::exchange(rest, rest.subspan(count)).first(count);
    };
    const int count = wordAt(take(2), 0);
    if (count < 0 || count > mostFramesRead)
        throw FileError(file.name, Words::tr("it claims %1 frames, and the limit is %2").with(count, mostFramesRead));

    DosFrameList list;
    for (int index = 0; index < count; ++index) {
        place = Words::tr("frame %1 of %2").with(index + 1, count);
        const ByteView header = take(frameHeaderSize);
        // The 1994 editor reads a side of 0 or less as 1.
        const PixelSize size{std::max(1, wordAt(header, 0)), std::max(1, wordAt(header, 2))};
        if (std::max(size.width, size.height) > longestFrameSide)
            throw FileError(file.name, place,
                            Words::tr("it is %1, and the limit is %2 a side").with(size, longestFrameSide));
        Image pixels(size);
        for (int y = size.height - 1; y >= 0; --y)
            std::ranges::copy(take(size.width), pixels.row(y));
        list.frames.push_back({.pixels = std::move(pixels),
                               .box = {wordAt(header, 8), wordAt(header, 10), wordAt(header, 12), wordAt(header, 14)},
                               .origin = {wordAt(header, 4), wordAt(header, 6)}});
    }
    list.trailing.assign(rest.begin(), rest.end());
    return list;
}

Bytes encodeFrameList(const DosFrameList& list) {
    Bytes bytes;
    appendWords(bytes, {int(list.frames.size())});
    for (const SpriteFrame& frame : list.frames) {
        const Image& pixels = *frame.pixels;
        appendWords(bytes, {pixels.width(), pixels.height(), frame.origin.x, frame.origin.y, frame.box.x, frame.box.y,
                            frame.box.width, frame.box.height});
        for (int y = pixels.height() - 1; y >= 0; --y)
            append(bytes, ByteView(pixels.row(y), pixels.width()));
    }
    append(bytes, list.trailing);
    return bytes;
}

} // namespace scrollwork
