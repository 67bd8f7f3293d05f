#include "widgets/art/pixels/pixel_canvas.h"

#include "core/art/palette_edits.h"
#include "core/art/sprite_edits.h"
#include "core/model/true_colour.h"
#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace scrollwork {
namespace {

/// ZoomArea limits the zoom by tile size. This value allows 64 dots a pixel.
constexpr int zoomLimitingTile = 16;

/// Half way to `tint`.
Image tinted(Image picture, Rgb tint) {
    for (Pixel& colour : picture.colours())
        colour = colourOf(mixed(channelsOf(colour), tint, 0.5), alphaOf(colour));
    return picture;
}

} // namespace

PixelCanvas::PixelCanvas(Document& document, PenSettings& pen) : m_document(document), m_pen(pen) {
    setAccessibleName(tr("Pixel canvas"));
    setOverscroll(true);
    setWheelZooms(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&pen, &PenSettings::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::draftDropped, this, &PixelCanvas::cancelDrag);
    connect(&document, &Document::replaced, this, &PixelCanvas::cancelAndDeselect);
    // After an undo, a floating selection no longer matches the pixels under it.
    connect(&document, &Document::undoneOrRedone, this, [this] {
        if (m_marquee && m_marquee->floats())
            cancelAndDeselect();
    });
}

void PixelCanvas::setImage(EditedImage image) {
    const bool resized = image.picture.size() != m_image.picture.size() || image.picture.format() != format();
    m_image = std::move(image);
    if (resized) {
        cancelAndDeselect();
        setContent(m_image.picture.size(), zoomLimitingTile);
        fit();
    }
    viewport()->update();
}

void PixelCanvas::cancelAndDeselect() {
    cancelDrag();
    m_marquee.reset();
    m_lastDrawn.reset();
    viewport()->update();
}

void PixelCanvas::startKeyCursor() {
    m_keyCursor->start();
    emit m_document.notice(KeyCursor::instructions());
}

void PixelCanvas::fit() {
    zoomToFit();
    if (m_options.tiled && view().zoom > 1)
        zoomTo(std::max(1.0, std::floor(view().zoom * 0.6)));
    m_fittedZoom = view().zoom;
}

void PixelCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), themeColours().canvasBackground);
    if (bounds().empty()) {
        painter.setPen(themeColours().secondaryText);
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, m_image.hint);
        return;
    }
    paintPicture(painter);
    paintGrid(painter);
    for (const PixelRect hole : m_image.holes)
        painter.fillRect(view().toWidget(hole), themeColours().canvasBackground);
    paintMarks(painter);
    m_keyCursor->paint(painter, view(), {});
}

void PixelCanvas::paintPicture(QPainter& painter) const {
    const Colours colours = m_document.colours();
    const QRectF sheet = view().toWidget(bounds());
    const QRectF covered = m_options.tiled ? viewport()->rect() : sheet;
    const double scale = view().zoom / view().dotsPerUnit;
    const QTransform toWidget = QTransform::fromTranslate(sheet.left(), sheet.top()).scale(scale, scale);

    // Half-pixel squares cannot be mistaken for part of the art.
    QBrush behind = chequerboard(scale >= 8 ? 1 : 6);
    if (scale >= 8)
        behind.setTransform(QTransform(toWidget).scale(0.5, 0.5));
    painter.fillRect(covered, behind);

    const auto paintOnion = [&](const std::optional<Image>& skin, Rgb tint) {
        if (!m_options.onion || !skin)
            return;
        painter.setOpacity(isSeeThrough() ? 0.45 : 0.25);
        painter.drawImage(view().toWidget(areaAroundFeet(bounds().size(), skin->size())),
                          toQImage(tinted(inTrueColour(*skin, colours, m_image.transparent), tint), colours));
        painter.setOpacity(1);
    };
    QBrush picture(toQImage(m_image.picture, colours, m_image.transparent));
    picture.setTransform(toWidget);
    // An opaque picture would hide the onion skins, so they are drawn over it.
    if (!isSeeThrough())
        painter.fillRect(covered, picture);
    paintOnion(m_image.next, {60, 140, 255});
    paintOnion(m_image.previous, {255, 70, 70});
    if (isSeeThrough())
        painter.fillRect(covered, picture);
}

void PixelCanvas::paintGrid(QPainter& painter) const {
    const PixelRect seen = visiblePixels().intersected(bounds());
    const QRectF span = view().toWidget(seen);
    const double dot = 1 / view().dotsPerUnit;
    const auto rule = [&](int step, const QColor& lineColour) {
        for (int x = std::max(1, ceilDiv(seen.x, step)) * step; x < seen.right(); x += step)
            painter.fillRect(QRectF(view().toWidget(PixelPos{x, 0}).x(), span.top(), dot, span.height()), lineColour);
        for (int y = std::max(1, ceilDiv(seen.y, step)) * step; y < seen.bottom(); y += step)
            painter.fillRect(QRectF(span.left(), view().toWidget(PixelPos{0, y}).y(), span.width(), dot), lineColour);
    };
    if (m_options.grid && view().zoom * dot >= 7)
        rule(1, QColor(110, 115, 130, 50));
    if (m_options.grid && m_image.tileSide > 0)
        rule(m_image.tileSide, QColor(80, 170, 255, 150));
    painter.setPen(QPen(themeColours().secondaryText, 0));
    painter.drawRect(view().toWidget(bounds()).adjusted(-dot, -dot, 0, 0));
}

void PixelCanvas::paintMarks(QPainter& painter) const {
    const PixelTool tool = m_options.tool;
    if (m_options.symmetric) {
        const QRectF area = view().toWidget(m_marquee ? m_marquee->area().intersected(bounds()) : bounds());
        painter.fillRect(QRectF(area.center().x(), area.top() - 6, 1, area.height() + 12), markColour::highlight);
    }
    if (tool == PixelTool::Box) {
        const QRectF box = view().toWidget(m_image.box);
        for (const QRect& outside : QRegion(view().toWidget(bounds()).toRect()) - box.toRect())
            painter.fillRect(outside, QColor(0, 0, 0, 120));
        paintOutline(painter, box, markColour::good);
    }
    if (m_marquee)
        for (const QPen& pen : {QPen(Qt::black, 1), QPen(markColour::outline, 1, Qt::DashLine)}) {
            painter.setPen(pen);
            painter.drawRect(view().toWidget(m_marquee->area()).adjusted(-1, -1, 0, 0));
        }

    const bool usesPenSize = tool <= PixelTool::Ellipse;
    if (m_drag || !m_pointer || !pixelUnder(*m_pointer) || wantsToPan() || tool == PixelTool::Shift)
        return;
    const QRectF dab = view().toWidget(dabAt(*m_pointer, usesPenSize ? m_pen.size() : 1));
    if (const Pixel pixel = penFor(Qt::LeftButton).colour; usesPenSize && pixel != m_image.transparent)
        painter.fillRect(dab,
                         QColor::fromRgba(m_image.picture.isTrueColour() ? pixel : rgbOf(m_document.colours()[pixel])));
    paintOutline(painter, dab.adjusted(1, 1, -1, -1), markColour::outline);
}

} // namespace scrollwork
