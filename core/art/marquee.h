#pragma once

#include "core/model/image.h"

#include <optional>

namespace scrollwork {

/// A rectangular selection of a picture. Once moved, its pixels float: moving them again restores what they covered and
/// what hung over the edge. Any other change to the picture ends that.
class Marquee {
public:
    /// Moved pixels leave `empty` behind. `transparent` pixels cover nothing.
    Marquee(PixelRect area, Pixel empty, std::optional<Pixel> transparent);

    PixelRect area() const { return m_area; }
    bool floats() const { return m_floating.has_value(); }
    Image contents(const Image& picture) const;

    // Each returns what `picture` becomes.
    Image move(const Image& picture, PixelPos by, bool leavesCopy = false);
    /// About its centre.
    Image turn(const Image& picture, Flips flips);
    /// Floats `pixels` at the selection's top-left corner.
    Image paste(const Image& picture, Image pixels);
    Image clear(const Image& picture);

private:
    struct Floating {
        Image background;
        Image pixels;
        Image composite;
    };

    bool floatsOver(const Image& picture) const { return m_floating && m_floating->composite == picture; }
    Floating& lift(const Image& picture);
    Image placeAt(PixelPos corner);

    PixelRect m_area;
    Pixel m_empty;
    std::optional<Pixel> m_transparent;
    std::optional<Floating> m_floating;
};

} // namespace scrollwork
