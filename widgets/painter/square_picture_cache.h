#pragma once

#include "core/model/library.h"

#include <QRgb>

#include <functional>
#include <vector>

class QPainter;
class QRectF;

namespace scrollwork {

/// Square pictures of one size in premultiplied colour, each drawn the first time that its 16-bit key is asked for.
class SquarePictureCache {
public:
    /// Fills `side` x `side` pixels, which start transparent.
    using Draw = std::function<void(std::uint16_t key, QRgb* pixels)>;

    enum class Cover : std::uint8_t { Unknown, Nothing, Part, All };

    struct Picture {
        const QRgb* pixels = nullptr;
        QRgb first = 0; ///< A copy of pixels[0], which avoids a cache miss for one-pixel pictures.
        Cover cover = Cover::Unknown;
    };

    SquarePictureCache(int side, Draw draw);
    /// For pictures that are easier to make with a painter.
    static SquarePictureCache painted(int side,
                                      const std::function<void(QPainter&, const QRectF&, std::uint16_t)>& paint);
    /// Keyed by Cell::bits(). Tiles larger than `side` are averaged down.
    static SquarePictureCache ofTiles(const Library& library, const Colours& colours, int side, std::uint8_t opacity);

    int side() const { return m_side; }
    std::size_t bytes() const { return m_pixels.size() * m_side * m_side * sizeof(QRgb); }

    const Picture& operator[](std::uint16_t key) {
        if (key >= m_pictures.size() || m_pictures[key].cover == Cover::Unknown)
            make(key);
        return m_pictures[key];
    }

private:
    void make(std::uint16_t key);

    int m_side;
    Draw m_draw;
    std::vector<Picture> m_pictures;
    std::vector<std::vector<QRgb>> m_pixels;
};

/// Premultiplied `over` on top of `under`.
inline QRgb blended(QRgb under, QRgb over) {
    const QRgb through = 256 - (over >> 24) - (over >> 31);
    return over + (((under & 0xff00ff) * through >> 8 & 0xff00ff) | ((under >> 8 & 0xff00ff) * through & 0xff00ff00));
}

} // namespace scrollwork
