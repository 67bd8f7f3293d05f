#include "widgets/painter/mark_cache.h"

#include <QPainter>

namespace scrollwork {

void MarkCache::make(std::uint16_t key) {
    m_marks.resize(std::max<std::size_t>(m_marks.size(), key + 1));
    m_marks[key].resize(m_side * m_side);
    ++m_count;
    QImage picture(reinterpret_cast<uchar*>(m_marks[key].data()), m_side, m_side, QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&picture);
    m_paint(painter, picture.rect(), key);
}

} // namespace scrollwork
