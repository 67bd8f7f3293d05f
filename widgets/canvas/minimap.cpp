#include "widgets/canvas/minimap.h"

#include "widgets/theme/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace scrollwork {

Minimap::Minimap(Document& document, Canvas& canvas) : m_document(document), m_canvas(canvas) {
    setAccessibleName(tr("Map of the level"));
    setMinimumSize(60, 48);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    const auto redraw = [this] {
        m_picture = {};
        update();
    };
    // A few times a second is enough during a stroke.
    m_refresh.setSingleShot(true);
    connect(&m_refresh, &QTimer::timeout, this, redraw);
    connect(&document, &Document::changed, this, [this] {
        if (!m_refresh.isActive())
            m_refresh.start(100);
    });
    connect(&document, &Document::levelOpened, this, redraw);
    connect(&canvas, &Canvas::viewChanged, this, qOverload<>(&QWidget::update));
}

QRectF Minimap::pictureArea() const {
    QRectF area({}, QSizeF(m_picture.size()) / devicePixelRatio());
    area.moveTopLeft((QRectF(rect()).center() - area.center()).toPoint());
    return area;
}

double Minimap::unitsPerPixel() const {
    return pictureArea().width() / (m_document.level().size().width * m_document.project().tileSize);
}

void Minimap::paintEvent(QPaintEvent*) {
    const Level& level = m_document.level();
    if (m_picture.isNull())
        m_picture =
            m_painter.picture(m_document.project(), level, level.bounds(), (size() - QSize(8, 8)) * devicePixelRatio());
    QPainter painter(this);
    painter.fillRect(rect(), themeColours().field);
    painter.drawImage(pictureArea(), m_picture);

    const PixelRect seen =
        m_canvas.visiblePixels().intersected(pixelsOf(level.bounds(), m_document.project().tileSize));
    const double scale = unitsPerPixel();
    const QRectF frame(QPointF(seen.x, seen.y) * scale, QSizeF(seen.width, seen.height) * scale);
    paintOutline(painter, frame.translated(pictureArea().topLeft()).toAlignedRect(), markColour::outline);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & Qt::LeftButton) || m_picture.isNull())
        return;
    const QRectF area = pictureArea();
    const QPointF inside(std::clamp(event->position().x(), area.left(), area.right()),
                         std::clamp(event->position().y(), area.top(), area.bottom()));
    const QPoint pixel = ((inside - area.topLeft()) / unitsPerPixel()).toPoint();
    m_canvas.centreOn({pixel.x(), pixel.y()});
}

void Minimap::keyPressEvent(QKeyEvent* event) {
    const CellPos step = arrowStep(*event);
    if (step == CellPos{})
        return QWidget::keyPressEvent(event);
    const PixelRect seen = m_canvas.visiblePixels();
    m_canvas.centreOn(seen.centre() + PixelPos{step.x * seen.width / 2, step.y * seen.height / 2});
}

} // namespace scrollwork
