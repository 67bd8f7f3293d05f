#include "widgets/canvas/level_views.h"

#include <QEvent>

#include <cmath>

namespace scrollwork {

LevelViews::LevelViews(Document& document, Canvas& canvas) : QObject(&canvas), m_document(document), m_canvas(canvas) {
    connect(&document, &Document::replaced, this, [this] {
        m_views.clear();
        m_level = {};
    });
    connect(&document, &Document::levelOpened, this, &LevelViews::restore);
    connect(&canvas, &Canvas::viewChanged, this, [this] {
        if (m_level == m_document.levelId())
            m_views[m_level] = {m_canvas.magnification(), m_canvas.view().scroll};
    });
    canvas.viewport()->installEventFilter(this);
}

bool LevelViews::eventFilter(QObject* watched, QEvent* event) {
    // The canvas has its real size only when it is first painted.
    if (event->type() == QEvent::Paint) {
        watched->removeEventFilter(this);
        m_views.clear();
        restore();
    }
    return false;
}

void LevelViews::restore() {
    m_level = {};
    if (const auto found = m_views.find(m_document.levelId()); found != m_views.end()) {
        m_canvas.setMagnification(found->second.magnification);
        m_canvas.panBy(found->second.scroll - m_canvas.view().scroll);
    } else {
        showBeginning();
    }
    m_level = m_document.levelId();
}

void LevelViews::showBeginning() {
    constexpr double comfortableCellSide = 32;
    const int tileSize = m_document.project().tileSize;
    const double magnification = comfortableCellSide / tileSize;
    m_canvas.setMagnification(magnification > 0.75 ? std::round(magnification) : magnification > 0.375 ? 0.5 : 0.25);

    const Level& level = m_document.level();
    const auto start = std::ranges::find(level.objects, ObjectKind::Start, &Object::kind);
    // Without a start object, use the 1994 game's fixed start.
    const PixelPos wanted = start == level.objects.end() ? PixelPos{32, 200} : start->bounds.centre();
    const PixelRect whole = pixelsOf(level.bounds(), tileSize).grown(tileSize / 2);
    const PixelSize window = m_canvas.visiblePixels().size();
    const auto inside = [](int centre, int first, int length, int shown) {
        return length <= shown ? first + length / 2 : std::clamp(centre, first + shown / 2, first + length - shown / 2);
    };
    m_canvas.centreOn(
        {inside(wanted.x, whole.x, whole.width, window.width), inside(wanted.y, whole.y, whole.height, window.height)});
    emit m_canvas.pointOfInterestChanged(wanted);
}

} // namespace scrollwork
