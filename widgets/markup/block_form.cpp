#include "widgets/markup/block_form.h"

#include "widgets/markup/event_editor.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace scrollwork {

BlockForm::BlockForm(MarkupSelection& selection)
    : m_selection(selection), m_heading(new QLabel), m_push(new QLabel), m_events(new EventEditor(selection)) {
    const QString names[] = {tr("Left"), tr("Right"), tr("Top"), tr("Bottom")};
    const QString longNames[] = {tr("Left edge locked"), tr("Right edge locked"), tr("Top edge locked"),
                                 tr("Bottom edge locked")};
    auto* locks = new QHBoxLayout;
    for (const Side side : everySide) {
        QCheckBox* box = m_locks[int(side)] = new QCheckBox(names[int(side)]);
        box->setAccessibleName(longNames[int(side)]);
        locks->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, side](bool lock) {
            m_selection.setLocked({m_selection.block()->at, side}, lock);
        });
    }
    m_push->setWordWrap(true);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_heading);
    layout->addLayout(locks);
    layout->addWidget(m_push);
    layout->addWidget(m_events);
    layout->addStretch();
    connect(&selection, &MarkupSelection::changed, this, &BlockForm::refresh);
    refresh();
}

void BlockForm::refresh() {
    const HalfScreen* block = m_selection.block();
    if (!block)
        return;
    const Rooms& rooms = m_selection.document().level().rooms;
    bool anyLock = false;
    for (const Side side : everySide) {
        const RoomEdge edge{block->at, side};
        const bool inner = findBlock(rooms, edge.fromOtherSide().block) != nullptr;
        const bool locked = std::ranges::count(m_selection.edges().locked, edge) > 0;
        QCheckBox* box = m_locks[int(side)];
        box->setEnabled(inner);
        box->setChecked(locked || !inner);
        box->setToolTip(inner ? tr("The camera cannot cross a locked edge") : tr("Outer edges are always locked"));
        anyLock |= locked;
    }
    m_heading->setText(tr("<b>Block %1, %2.</b> Locked edges:").arg(block->at.x).arg(block->at.y));
    m_push->setText(anyLock ? tr("When the camera pushes against a lock from here:")
                            : tr("Lock an inner edge, and a push against it can fire an event."));
    m_events->setVisible(anyLock || block->event != 0);
}

} // namespace scrollwork
