#pragma once

#include "core/model/image.h"

#include <functional>

class QPainter;
class QRectF;

namespace scrollwork {

/// Square marks of one size in premultiplied colour, each painted the first time that its key is asked for.
class MarkCache {
public:
    using Paint = std::function<void(QPainter&, const QRectF&, std::uint16_t key)>;

    MarkCache(int side, Paint paint) : m_side(side), m_paint(std::move(paint)) {}

    int side() const { return m_side; }
    std::size_t bytes() const { return m_count * m_side * m_side * sizeof(Pixel); }

    const Pixel* operator[](std::uint16_t key) {
        if (key >= m_marks.size() || m_marks[key].empty())
            make(key);
        return m_marks[key].data();
    }

private:
    void make(std::uint16_t key);

    int m_side;
    Paint m_paint;
    std::vector<std::vector<Pixel>> m_marks;
    std::size_t m_count = 0;
};

} // namespace scrollwork
