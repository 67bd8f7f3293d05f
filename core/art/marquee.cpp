#include "core/art/marquee.h"

namespace scrollwork {

Marquee::Marquee(PixelRect area, Pixel empty, std::optional<Pixel> transparent)
    : m_area(area), m_empty(empty), m_transparent(transparent) {}

Image Marquee::contents(const Image& picture) const {
    return floatsOver(picture) ? m_floating->pixels : picture.copied(m_area, m_empty);
}

Marquee::Floating& Marquee::lift(const Image& picture) {
    if (!floatsOver(picture)) {
        m_floating = {.background = picture, .pixels = contents(picture)};
        m_floating->background.fill(m_area, m_empty);
    }
    return *m_floating;
}

Image Marquee::placeAt(PixelPos corner) {
    Floating& floating = *m_floating;
    m_area = PixelRect::at(corner, floating.pixels.size());
    floating.composite = floating.background;
    forEachPoint(m_area.intersected(floating.background.bounds()), [&](PixelPos at) {
        if (const Pixel pixel = floating.pixels.pixel(at - corner);
            floating.pixels.isTrueColour() ? alphaOf(pixel) > 0 : pixel != m_transparent)
            floating.composite.set(at, pixel);
    });
    return floating.composite;
}

Image Marquee::move(const Image& picture, PixelPos by, bool leavesCopy) {
    Floating& floating = lift(picture);
    if (leavesCopy)
        floating.background = picture;
    return placeAt(m_area.corner() + by);
}

Image Marquee::turn(const Image& picture, Flips flips) {
    Image& pixels = lift(picture).pixels;
    pixels = pixels.turned(flips);
    return placeAt(m_area.corner() +
                   PixelPos{(m_area.width - pixels.width()) / 2, (m_area.height - pixels.height()) / 2});
}

Image Marquee::paste(const Image& picture, Image pixels) {
    m_floating = {.background = picture, .pixels = std::move(pixels)};
    return placeAt(m_area.corner());
}

Image Marquee::clear(const Image& picture) {
    Image background = std::move(lift(picture).background);
    m_floating.reset();
    return background;
}

} // namespace scrollwork
