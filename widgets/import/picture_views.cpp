#include "widgets/import/picture_views.h"

#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QShortcut>

namespace scrollwork {

FittedView::FittedView(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setWheelZooms(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void FittedView::follow(FittedView& leader) {
    m_leader = &leader;
    leader.m_follower = this;
    connect(&leader, &ZoomArea::viewChanged, this, [this] { match(*m_leader); });
    connect(this, &ZoomArea::viewChanged, &leader, [this] { m_leader->match(*this); });
}

void FittedView::match(const FittedView& other) {
    const QSignalBlocker quiet(this);
    zoomTo(other.view().zoom);
    panBy(other.view().scroll - view().scroll);
}

void FittedView::setFittedContent(PixelSize size, int tileSize) {
    // Only what the user does is passed on to a view that follows this one.
    const QSignalBlocker quiet(this);
    const bool untouched = m_fittedZoom == 0 || view().zoom == m_fittedZoom;
    setContent(size, tileSize);
    if (std::exchange(m_size, size) != size && (untouched || m_leader))
        fit();
}

void FittedView::fit() {
    if (m_leader)
        match(*m_leader);
    else
        zoomToFit();
    m_fittedZoom = view().zoom;
    if (m_follower)
        m_follower->fit();
}

void FittedView::resizeEvent(QResizeEvent* event) {
    const QSignalBlocker quiet(this);
    ZoomArea::resizeEvent(event);
}

SourceView::SourceView() : FittedView(tr("The picture")) {
    connect(new QShortcut(Qt::CTRL | Qt::Key_K, this), &QShortcut::activated, m_keyCursor, &KeyCursor::start);
}

void SourceView::setPicture(const Shared<Sheet>& sheet, SheetGrid grid, PixelPos origin) {
    m_sheet = sheet;
    m_grid = grid;
    m_origin = origin;
    const Image& image = m_sheet->image;
    setFittedContent(image.size(), grid.tileSize);
    if (image.isTrueColour()) {
        m_image = QImage(reinterpret_cast<const uchar*>(image.colourRow(0)), image.width(), image.height(),
                         QImage::Format_ARGB32);
        return;
    }
    QList<QRgb> table(paletteSize);
    std::ranges::transform(m_sheet->colours, table.begin(), rgbOf);
    if (m_sheet->transparent)
        table[*m_sheet->transparent] = 0;
    // Passed as non-const, or setColorTable() would copy the pixels.
    m_image = QImage(const_cast<std::uint8_t*>(image.row(0)), image.width(), image.height(), image.width(),
                     QImage::Format_Indexed8);
    m_image.setColorTable(table);
}

void SourceView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), themeColours().canvasBackground);
    const PixelRect shown = view().pixelsIn(event->rect()).intersected(m_sheet->image.bounds());
    if (shown.empty())
        return;
    painter.fillRect(view().toWidget(shown), themeColours().emptyCell);
    painter.drawImage(view().toWidget(shown), m_image, QRectF(shown.x, shown.y, shown.width, shown.height));

    painter.save();
    paintGrid(painter, shown);
    painter.restore();
    m_keyCursor->paint(painter, view(), shown);
}

void SourceView::paintGrid(QPainter& painter, PixelRect shown) const {
    constexpr double smallestGriddedCell = 16;
    if (view().cellSide() < smallestGriddedCell)
        return;
    painter.setClipRect(view().toWidget(shown));
    // Faint, and grey so as to show on dark and light art alike.
    painter.setPen(QPen(QColor(128, 128, 128, 40), 0));
    const PixelPos first = m_origin + PixelPos{m_grid.margin, m_grid.margin};
    CellRect places = cellsUnder(shown.moved(PixelPos{} - first), m_grid.tileSize + m_grid.spacing);
    if (m_origin == PixelPos{})
        places = places.intersected(CellRect::at({}, m_grid.placesOn(m_sheet->image.size())));
    forEachPoint(places,
                 [&](CellPos place) { painter.drawRect(view().toWidget(m_grid.pixelsAt(place).moved(m_origin))); });
}

void SourceView::mousePressEvent(QMouseEvent* event) {
    if (const PixelPos pixel = view().pixelAt(event->position());
        event->button() == Qt::LeftButton && m_sheet->image.bounds().contains(pixel))
        emit picked(m_sheet->image.pixel(pixel));
}

void ResultView::setLevel(Project project, Level level) {
    m_project = std::move(project);
    m_level = std::move(level);
    setFittedContent(pixelsOf(m_level->bounds(), m_project.tileSize).size(), m_project.tileSize);
}

void ResultView::clear() {
    m_level.reset();
    viewport()->update();
}

void ResultView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), themeColours().canvasBackground);
    if (m_level)
        m_painter.paint(painter, event->rect(), view(), m_project, *m_level);
}

} // namespace scrollwork
