#include "widgets/markup/event_editor.h"

#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace scrollwork {

class EventEditor::ActionRow : public QWidget {
public:
    explicit ActionRow(Document& document) {
        auto* remove = new QToolButton;
        remove->setIcon(themedIcon("action-remove"));
        remove->setAutoRaise(true);
        remove->setToolTip(EventEditor::tr("Remove this action"));
        remove->setAccessibleName(remove->toolTip());
        m_lock->setAccessibleName(EventEditor::tr("Lock to open"));
        m_hold->setAccessibleName(EventEditor::tr("Length of the pause"));
        m_hold->setToolTip(EventEditor::tr("Drag the ring on the canvas to say where the camera goes"));
        m_hold->setRange(0, 3600);
        m_hold->setSuffix(EventEditor::tr(" frames"));
        m_hold->setKeyboardTracking(false);

        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_verb);
        layout->addWidget(m_lock, 1);
        layout->addWidget(m_hold, 1);
        layout->addWidget(remove);

        connect(m_lock, &QComboBox::activated, this, [this, &document](int row) {
            document.editLevel(EventEditor::tr("Choose Lock"), [&](Level& level) {
                const RoomEdge edge = edgesOf(level.rooms).locked.at(row);
                level.events[m_index].block = edge.block;
                level.events[m_index].side = edge.side;
            });
        });
        connect(m_hold, &QSpinBox::valueChanged, this, [this, &document](int frames) {
            document.editLevel(EventEditor::tr("Change Pan"),
                               [&](Level& level) { level.events[m_index].holdFrames = frames; });
        });
        connect(remove, &QToolButton::clicked, this, [this, &document] {
            document.editLevel(EventEditor::tr("Remove Action"),
                               [&](Level& level) { level.events.erase(level.events.begin() + m_index); });
        });
    }

    void present(int index, const EventAction& action, const std::vector<RoomEdge>& locks) {
        const bool pan = action.kind == EventAction::Kind::Pan;
        const QSignalBlocker quiet(m_hold);
        m_index = index;
        m_verb->setText(pan ? EventEditor::tr("Pans and waits") : EventEditor::tr("Opens"));
        m_hold->setVisible(pan);
        m_hold->setValue(action.holdFrames);
        m_lock->setVisible(!pan);
        m_lock->clear();
        for (int number = 1; number <= int(locks.size()); ++number)
            m_lock->addItem(EventEditor::tr("Lock %1").arg(number));
        m_lock->setCurrentIndex(int(std::ranges::find(locks, RoomEdge{action.block, action.side}) - locks.begin()));
    }

private:
    int m_index = 0;
    QLabel* m_verb = new QLabel;
    QComboBox* m_lock = new QComboBox;
    QSpinBox* m_hold = new QSpinBox;
};

EventEditor::EventEditor(MarkupSelection& selection)
    : m_selection(selection), m_event(new QComboBox), m_rowLayout(new QVBoxLayout),
      m_addUnlock(new QPushButton(tr("Open a lock"))) {
    auto* addPan = new QPushButton(tr("Pan the camera"));
    addPan->setToolTip(tr("Make the event show another place for a moment"));
    m_event->setAccessibleName(tr("Event"));
    m_event->setToolTip(tr("Triggers and blocks that fire the same event do the same things"));

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_addUnlock, addPan}) {
        button->setIcon(themedIcon("action-add"));
        button->setAccessibleName(button->text());
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_event);
    layout->addLayout(m_rowLayout);
    layout->addLayout(buttons);

    connect(m_addUnlock, &QPushButton::clicked, this, [this] { add(EventAction::Kind::Unlock); });
    connect(addPan, &QPushButton::clicked, this, [this] { add(EventAction::Kind::Pan); });
    connect(m_event, &QComboBox::activated, this, [this] {
        const auto event = std::uint8_t(m_event->currentData().toInt());
        m_selection.document().editLevel(tr("Choose Event"),
                                         [&](Level& level) { setEvent(level, *m_selection.cause(), event); });
    });
    connect(&selection, &MarkupSelection::changed, this, &EventEditor::refresh);
    refresh();
}

void EventEditor::add(EventAction::Kind kind) {
    const PixelPos from = centreOf(m_selection.document().level(), *m_selection.cause(), m_selection.lattice());
    EventAction action{.kind = kind};
    if (kind == EventAction::Kind::Pan) {
        action.to =
            m_selection.levelPixels().nearest(from + PixelPos{m_selection.document().project().screen.width / 2, 0});
    } else {
        const RoomEdge nearest =
            likeliestLock(m_selection.document().level(), *m_selection.cause(), m_selection.lattice());
        action.block = nearest.block;
        action.side = nearest.side;
    }
    bool added = false;
    m_selection.document().editLevel(
        tr("Add Action"), [&](Level& level) { added = scrollwork::addAction(level, *m_selection.cause(), action); });
    if (!added)
        emit m_selection.document().notice(
            tr("All %1 events of this level are in use. Choose one of them.").arg(maxEvent));
}

void EventEditor::refresh() {
    const std::optional<EventCause> cause = m_selection.cause();
    setEnabled(cause.has_value());
    if (!cause)
        return;
    const Level& level = m_selection.document().level();
    const std::uint8_t event = eventOf(level, *cause);
    m_event->clear();
    m_event->addItem(tr("Nothing happens"), 0);
    for (const int used : eventsInUse(level))
        m_event->addItem(tr("Event %1 fires").arg(used), used);
    if (const int unused = freeEvent(level))
        m_event->addItem(tr("A new event fires"), unused);
    m_event->setCurrentIndex(m_event->findData(int(event)));

    const std::vector<RoomEdge>& locks = m_selection.edges().locked;
    m_addUnlock->setEnabled(!locks.empty());
    m_addUnlock->setToolTip(locks.empty() ? tr("First lock an inner edge with the room tool")
                                          : tr("Make the event unlock an edge"));
    std::size_t shown = 0;
    for (int index = 0; index < int(level.events.size()); ++index) {
        if (level.events[index].event != event)
            continue;
        if (shown == m_rows.size())
            m_rowLayout->addWidget(m_rows.emplace_back(new ActionRow(m_selection.document())));
        m_rows[shown++]->present(index, level.events[index], locks);
    }
    for (std::size_t row = 0; row < m_rows.size(); ++row)
        m_rows[row]->setVisible(row < shown);
}

} // namespace scrollwork
