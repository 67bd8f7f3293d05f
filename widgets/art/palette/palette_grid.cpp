#include "widgets/art/palette/palette_grid.h"

#include "core/art/palette_edits.h"
#include "core/art/palette_order.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace scrollwork {
namespace {

void paintPadlock(QPainter& painter, QPoint corner, const QColor& lineColour) {
    painter.fillRect(QRect(corner + QPoint(0, 2), QSize(5, 3)), lineColour);
    painter.setPen(lineColour);
    painter.drawRect(QRect(corner + QPoint(1, 0), QSize(2, 2)));
}

} // namespace

PaletteGrid::PaletteGrid(Document& document, PenSettings& pen) : Swatches(document, pen), m_anchor(pen.colourIndex()) {
    setAccessibleName(tr("Palette entries"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    m_chosen.set(m_anchor);
    connect(&pen, &PenSettings::changed, this, [this] {
        if (!m_chosen[m_pen.colourIndex()])
            m_chosen = IndexSet().set(m_anchor = m_pen.colourIndex());
        emit choiceChanged();
    });
    connect(&document, &Document::levelOpened, this, [this] { m_use.reset(); });
    connect(&document, &Document::historyChanged, this, [this] {
        const Project& now = m_document.committed();
        const Changes changes = diff(m_counted, now);
        const bool relaid = std::ranges::any_of(changes.levels, &LevelChanges::layout);
        if (!m_use || relaid || changes.levelList || changes.sprites || m_counted.libraries != now.libraries) {
            m_use.reset();
            update();
            emit choiceChanged();
        }
        m_counted = now;
    });
}

const PaletteUse& PaletteGrid::use() const {
    if (!m_use) {
        m_use = useOf(m_document.committed(), m_document.level().palette);
        m_countedTogether.reset();
    }
    return *m_use;
}

QString PaletteGrid::describeChosen() const {
    const int last = listOf(m_chosen).back();
    const EntryUse& alone = use()[last];
    if (m_chosen.count() == 1)
        return describeUse(alone, last);
    if (std::exchange(m_countedTogether, m_chosen) != m_chosen)
        m_useTogether = useOf(m_document.committed(), m_document.level().palette, m_chosen);
    return describeUse(m_useTogether, last);
}

QString PaletteGrid::describeUse(const EntryUse& entry, int lastIndex) const {
    QStringList parts{
        lastIndex < fixedEntryCount(m_document.project().target) ? tr("fixed by the DOS game") : QString(),
        entry.any() ? QString() : tr("unused"),
        entry.transparent ? tr("transparent") : QString(),
        entry.pixels ? tr("%Ln pixel(s)", nullptr, int(std::min<std::int64_t>(entry.pixels, INT_MAX))) : QString(),
        entry.tiles ? tr("%Ln tile(s)", nullptr, int(entry.tiles)) : QString(),
        entry.frames ? tr("%Ln sprite frame(s)", nullptr, int(entry.frames)) : QString(),
        entry.backdrops ? tr("%Ln backdrop(s)", nullptr, int(entry.backdrops)) : QString()};
    parts.removeAll({});
    return parts.join(" · ");
}

void PaletteGrid::choose(const IndexSet& entries, int current) {
    m_chosen = IndexSet(entries).set(current);
    m_pen.setColourIndex(Qt::LeftButton, std::uint8_t(current));
    update();
    emit choiceChanged();
}

void PaletteGrid::chooseUpTo(int index) {
    choose(IndexSet().set() >> (paletteSize - 1 - std::abs(index - m_anchor)) << std::min(index, m_anchor), index);
}

void PaletteGrid::reorder(const QString& label, const IndexMap& order) {
    m_document.edit(label, [&](Project& project) { reorderPalette(project, m_document.level().palette, order); });
    IndexSet moved;
    for (const int index : listOf(m_chosen))
        moved.set(order[index]);
    m_anchor = order[m_anchor];
    m_pen.setColourIndex(Qt::RightButton, order[m_pen.colourIndex(Qt::RightButton)]);
    choose(moved, order[m_pen.colourIndex()]);
}

void PaletteGrid::moveChosen(int by) {
    const Target target = m_document.project().target;
    if (const std::optional<IndexMap> order = orderMoving(target, m_chosen, by))
        reorder(tr("Move colours"), *order);
    else
        emit m_document.notice((target == Target::Dos
                                    ? tr("Only entries %1 to 255 can change places. The DOS game fixes the rest.")
                                    : tr("Only entries %1 to 255 can change places. Sprites are clear at 0."))
                                   .arg(firstMovableEntry(target)));
}

void PaletteGrid::cancelDrag() {
    m_drag = Drag::None;
    m_dragBy = 0;
    update();
}

void PaletteGrid::outline(QPainter& painter, const IndexSet& entries, const QColor& colour) const {
    QRegion inside;
    for (const int index : listOf(entries))
        inside += placeOf(index);
    const auto rim = [&](int depth) {
        return inside - (inside.translated(depth, depth) & inside.translated(-depth, -depth) &
                         inside.translated(depth, -depth) & inside.translated(-depth, depth));
    };
    for (const QRect& edge : rim(3))
        painter.fillRect(edge, markColour::shadow);
    for (const QRect& edge : rim(2))
        painter.fillRect(edge, colour);
}

void PaletteGrid::paintEvent(QPaintEvent* event) {
    Swatches::paintEvent(event);
    QPainter painter(this);
    const Colours shown = m_document.colours();
    const Target target = m_document.project().target;
    for (int index = 0; index < paletteSize; ++index) {
        const QColor lineColour = faded(contrastWith(brushOf(shown, index)), 130);
        if (!use()[index].any())
            painter.fillRect(QRect(placeOf(index).center() - QPoint(1, 1), QSize(2, 2)), lineColour);
        if (index < fixedEntryCount(target))
            paintPadlock(painter, placeOf(index).topRight() + QPoint(-6, 1), lineColour);
    }
    outline(painter, m_chosen, hasFocus() ? markColour::outline : themeColours().accent);
    if (m_dragBy != 0)
        outline(painter, m_dragBy < 0 ? m_chosen >> -m_dragBy : m_chosen << m_dragBy,
                orderMoving(target, m_chosen, m_dragBy) ? markColour::highlight : markColour::danger);
}

void PaletteGrid::mousePressEvent(QMouseEvent* event) {
    const int index = m_dragFrom = indexAt(event->position());
    if (event->button() != Qt::LeftButton) {
        if (std::exchange(m_drag, Drag::None) == Drag::None)
            Swatches::mousePressEvent(event);
        cancelDrag();
    } else if (event->modifiers() & Qt::ControlModifier) {
        const IndexSet toggled = IndexSet(m_chosen).flip(index);
        choose(toggled, toggled[index] || toggled.none() ? index : listOf(toggled).front());
    } else if (m_chosen[index] && !(event->modifiers() & Qt::ShiftModifier)) {
        m_drag = Drag::Moving;
    } else {
        m_drag = Drag::Choosing;
        m_anchor = event->modifiers() & Qt::ShiftModifier ? m_anchor : index;
        chooseUpTo(index);
    }
}

void PaletteGrid::mouseMoveEvent(QMouseEvent* event) {
    const int index = indexAt(event->position());
    if (m_drag == Drag::Choosing)
        chooseUpTo(index);
    if (m_drag == Drag::Moving && std::exchange(m_dragBy, index - m_dragFrom) != index - m_dragFrom)
        update();
    setCursor(m_drag == Drag::Moving                    ? Qt::ClosedHandCursor
              : m_drag == Drag::None && m_chosen[index] ? Qt::OpenHandCursor
                                                        : Qt::ArrowCursor);
}

void PaletteGrid::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    const bool dropped = m_drag == Drag::Moving && rect().contains(event->position().toPoint());
    const int by = m_dragBy;
    cancelDrag();
    if (dropped && by != 0)
        moveChosen(by);
    else if (dropped)
        chooseUpTo(m_anchor = m_dragFrom);
}

void PaletteGrid::keyPressEvent(QKeyEvent* event) {
    const int step = stepOf(*event);
    const int index = m_pen.colourIndex() + step;
    if (step == 0)
        return Swatches::keyPressEvent(event);
    if (event->modifiers() & Qt::ControlModifier)
        return moveChosen(step);
    if (index < 0 || index >= paletteSize)
        return;
    m_anchor = event->modifiers() & Qt::ShiftModifier ? m_anchor : index;
    chooseUpTo(index);
}

} // namespace scrollwork
