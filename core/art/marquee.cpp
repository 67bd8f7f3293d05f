#include "core/art/marquee.h"

namespace scrollwork {

Marquee::Marquee(PixelRect area, std::uint8_t vacant, std::optional<std::uint8_t> transparent)
    : m_area(area), m_vacant(vacant), m_transparent(transparent) {}

Image Marquee::contents(const Image& picture) const {
    return floatsOver(picture) ? m_floating->pixels : picture.copied(m_area, m_vacant);
}

Marquee::Floating& Marquee::lift(const Image& picture) {
    if (!floatsOver(picture)) {
        m_floating = {.beneath = picture, .pixels = contents(picture)};
        m_floating->beneath.fill(m_area, m_vacant);
    }
    return *m_floating;
}

Image Marquee::lay(PixelPos corner) {
    Floating& floating = *m_floating;
    m_area = PixelRect::at(corner, floating.pixels.size());
    floating.together = floating.beneath;
    forEachPoint(m_area.intersected(floating.beneath.bounds()), [&](PixelPos at) {
        if (const std::uint8_t index = floating.pixels.at(at - corner); index != m_transparent)
            floating.together.set(at, index);
    });
    return floating.together;
}

Image Marquee::move(const Image& picture, PixelPos by, bool leavesCopy) {
    Floating& floating = lift(picture);
    if (leavesCopy)
        floating.beneath = picture;
    return lay(m_area.corner() + by);
}

Image Marquee::turn(const Image& picture, Flips flips) {
    Image& pixels = lift(picture).pixels;
    pixels = pixels.turned(flips);
    return lay(m_area.corner() + PixelPos{(m_area.width - pixels.width()) / 2, (m_area.height - pixels.height()) / 2});
}

Image Marquee::paste(const Image& picture, Image pixels) {
    m_floating = {.beneath = picture, .pixels = std::move(pixels)};
    return lay(m_area.corner());
}

Image Marquee::clear(const Image& picture) {
    Image beneath = std::move(lift(picture).beneath);
    m_floating.reset();
    return beneath;
}

} // namespace scrollwork
