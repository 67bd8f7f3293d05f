#include "widgets/proof/proof_marks.h"

#include "widgets/painter/trail_line.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace scrollwork {
namespace {

/// Dark, with light stripes for art that is dark already.
const QImage& hatching() {
    static const QImage image = [] {
        constexpr int period = 8;
        QImage tile(8 * period, 8 * period, QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < tile.height(); ++y)
            for (int x = 0; x < tile.width(); ++x)
                tile.setPixel(x, y,
                              qPremultiply((x + y) % period == 0 ? qRgba(150, 155, 185, 200) : qRgba(8, 8, 22, 160)));
        return tile;
    }();
    return image;
}

/// Calls `visit` with each stretch of a row for which `holds` is true, looking at every `stride`th cell each way.
template <class Holds, class Visit>
void forEachStretch(CellRect cells, int stride, Holds holds, Visit visit) {
    for (int y = cells.y - cells.y % stride; y < cells.bottom(); y += stride)
        for (int x = cells.x - cells.x % stride; x < cells.right(); x += stride) {
            const int first = x;
            while (x < cells.right() && holds(CellPos{x, y}))
                x += stride;
            if (x > first)
                visit(CellRect{first, y, x - first, stride});
        }
}

/// Darkens and hatches the cells that the player cannot reach, and draws a line on each floor that he can stand on. The
/// cost depends on the visible area, not on the size of the level.
void paintReach(QPainter& painter, const Viewport& view, PixelRect exposed, const Reach& reach, bool fromAbove) {
    const CellRect bounds = reach.touched.bounds();
    const CellRect cells = cellsUnder(exposed, view.tileSize).grown(1).intersected(bounds);
    const int stride = std::max(1, int(std::ceil(2 / view.cellSide())));

    QBrush shade(hatching());
    shade.setTransform(
        QTransform::fromTranslate(-view.scroll.x() / view.dotsPerUnit, -view.scroll.y() / view.dotsPerUnit));
    forEachStretch(
        cells, stride, [&](CellPos cell) { return !reach.touched.contains(cell); },
        [&](CellRect stretch) { painter.fillRect(view.toWidget(stretch.intersected(bounds)), shade); });
    if (fromAbove || view.cellSide() < 4)
        return;
    forEachStretch(
        cells, 1, [&](CellPos cell) { return reach.floors.contains(cell); },
        [&](CellRect stretch) {
            const QRectF floor = view.toWidget(stretch);
            painter.fillRect(QRectF(floor.left(), floor.top() - 1, floor.width(), 4), markColour::shadow);
            painter.fillRect(QRectF(floor.left(), floor.top(), floor.width(), 2), markColour::outline);
        });
}

/// Paints one proof's findings. Each kind has a shape or a word of its own, and not only a colour.
class FindingsPainter {
public:
    FindingsPainter(QPainter& painter, const Viewport& view, PixelRect exposed)
        : m_painter(painter), m_view(view),
          m_near(cellsUnder(exposed.grown(int(labelReach * view.dotsPerUnit / view.zoom)), view.tileSize)) {}

    void paint(const Proof& proof) {
        for (const std::vector<CellPos>& trap : proof.traps)
            paintTrap(trap);
        for (const Missed& missed : proof.missed)
            if (m_near.intersects(missed.cells) && (missed.isExit || m_view.cellSide() >= 4))
                paintMissed(missed);
        for (const PixelPos feet : proof.tightJumps)
            paintPin(feet, markColour::highlight, ProofMarks::tr("Tight jump"));
        if (proof.nearest)
            paintPin(pixelsOf(CellRect::at(*proof.nearest), m_view.tileSize).centre(), markColour::danger,
                     ProofMarks::tr("Nearest point"));
    }

private:
    /// How far a label can stick out, in the widget's units.
    static constexpr int labelReach = 160;

    void paintLabel(QPointF bottomMiddle, const QColor& colour, const QString& text) {
        QRectF plate({}, m_painter.fontMetrics().size(0, text) + QSizeF(10, 4));
        plate.moveCenter(bottomMiddle - QPointF(0, plate.height() / 2 + 4));
        m_painter.fillRect(plate, QColor(0, 0, 0, 210));
        m_painter.setPen(colour.lighter(125));
        m_painter.drawText(plate, Qt::AlignCenter, text);
    }

    void paintPin(PixelPos pixel, const QColor& colour, const QString& text) {
        if (!m_near.contains(cellAt(pixel, m_view.tileSize)))
            return;
        const QPointF at = m_view.toWidget(pixel);
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setPen(QPen(Qt::black, 1.5));
        m_painter.setBrush(colour);
        m_painter.drawEllipse(at, 5, 5);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        paintLabel(at - QPointF(0, 6), colour, text);
    }

    void paintMissed(const Missed& missed) {
        const QRectF area = m_view.toWidget(missed.cells);
        const QColor colour = missed.proved ? markColour::danger : markColour::highlight;
        paintOutline(m_painter, area.adjusted(1, 1, -1, -1), colour);
        if (missed.proved) {
            m_painter.setPen(QPen(colour, 0));
            for (const QPointF shift : {QPointF(0, 0), QPointF(1, 0)})
                m_painter.drawLine(area.topLeft() + shift, area.bottomRight() + shift - QPointF(1, 1));
        }
        if (missed.isExit)
            paintLabel({area.center().x(), area.top()}, colour,
                       missed.proved ? ProofMarks::tr("Out of reach") : ProofMarks::tr("No way found"));
    }

    void paintTrap(const std::vector<CellPos>& trap) {
        for (const CellPos cell : trap)
            if (m_near.contains(cell)) {
                m_painter.fillRect(m_view.toWidget(CellRect::at(cell)), QColor(60, 0, 70, 110));
                m_painter.fillRect(m_view.toWidget(CellRect::at(cell)), QBrush(trapColour, Qt::DiagCrossPattern));
            }
        if (const QRectF first = m_view.toWidget(CellRect::at(trap.front())); m_near.contains(trap.front()))
            paintLabel({first.center().x(), first.top()}, trapColour, ProofMarks::tr("Trap"));
    }

    static constexpr QColor trapColour{240, 130, 255};

    QPainter& m_painter;
    const Viewport& m_view;
    CellRect m_near;
};

} // namespace

ProofMarks::ProofMarks(const Document& document, ProofWatch& watch)
    : Overlay(&watch), m_document(document), m_watch(watch) {
    connect(&watch, &ProofWatch::changed, this, [this](LevelId level) {
        if (m_shown && level == m_document.levelId())
            emit changedEverywhere();
    });
}

void ProofMarks::setShown(bool shown) {
    m_shown = shown;
    emit changedEverywhere();
}

void ProofMarks::paint(QPainter& painter, const Viewport& view, PixelRect exposed) const {
    const LevelId level = m_document.levelId();
    const Reach* reach = m_shown ? m_watch.reachOf(level) : nullptr;
    if (!reach || reach->touched.bounds() != m_document.level().bounds())
        return;
    paintReach(painter, view, exposed, *reach, m_document.project().rules.set == RuleSet::TopDown);

    const Proof* proof = m_watch.proofOf(level);
    if (!proof)
        return;
    // Fade an outdated proof instead of hiding it, so that painting does not make it flicker.
    painter.setOpacity(m_watch.isUpToDate(level) ? 1 : 0.5);
    paintRouteLine(painter, view, exposed, proof->trail.lines, markColour::good);
    FindingsPainter(painter, view, exposed).paint(*proof);
}

} // namespace scrollwork
