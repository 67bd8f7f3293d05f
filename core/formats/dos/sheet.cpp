#include "core/formats/dos/sheet.h"

#include "core/formats/pcx.h"

namespace scrollwork {

Bytes encodeDosSheet(const Image& sheet, Colours colours) {
    // The editor draws a sheet where its header says, and takes tiles from under its menu bar.
    constexpr int menuBarHeight = 8;
    for (Rgb& colour : colours)
        for (std::uint8_t* channel : {&colour.red, &colour.green, &colour.blue})
            *channel &= 0xfc;
    return encodePcx(sheet, colours, menuBarHeight);
}

} // namespace scrollwork
