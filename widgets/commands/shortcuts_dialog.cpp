#include "widgets/commands/shortcuts_dialog.h"

#include "widgets/commands/quick_pick.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace scrollwork {
namespace {

/// Takes the first key that is pressed in it. Qt's own field waits a second for further keys.
class KeyCatcher : public QLineEdit {
public:
    explicit KeyCatcher(std::function<void(QKeySequence)> caught) : m_caught(std::move(caught)) {
        setReadOnly(true);
        setPlaceholderText(ShortcutsDialog::tr("Press the new key here"));
        setMinimumWidth(fontMetrics().horizontalAdvance(placeholderText()) + 20);
        setAccessibleName(ShortcutsDialog::tr("New key"));
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        constexpr Qt::Key notKeys[] = {Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt,    Qt::Key_AltGr,
                                       Qt::Key_Meta,  Qt::Key_Escape,  Qt::Key_unknown};
        if (std::ranges::count(notKeys, event->key()) > 0)
            return event->ignore();
        m_caught(QKeyCombination(event->modifiers() & ~Qt::KeypadModifier, Qt::Key(event->key())));
    }

private:
    std::function<void(QKeySequence)> m_caught;
};

QTreeWidgetItem* addHeading(QTreeWidget* table, const QString& title) {
    auto* heading = new QTreeWidgetItem(table, {title});
    QFont bold = table->font();
    bold.setBold(true);
    heading->setFont(0, bold);
    heading->setFlags(Qt::ItemIsEnabled);
    heading->setExpanded(true);
    return heading;
}

/// Adds read-only rows under a heading.
void addNotes(QTreeWidget* table, const QString& title, const QList<std::pair<QString, QString>>& notes) {
    QTreeWidgetItem* heading = addHeading(table, title);
    for (const auto& [what, how] : notes)
        new QTreeWidgetItem(heading, {what, how});
}

} // namespace

ShortcutsDialog::ShortcutsDialog(Actions& actions, QWidget* parent)
    : QDialog(parent), m_actions(actions), m_table(new QTreeWidget),
      m_outcome(hintLabel(
          tr("To change a key, double-click its command or press Enter on it, and then press the new key."))) {
    setWindowTitle(tr("Keys"));
    resize(680, 600);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search commands and keys"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    m_table->setAccessibleName(tr("Commands"));
    m_table->setColumnCount(2);
    m_table->setHeaderHidden(true);
    m_table->setUniformRowHeights(true);
    m_table->header()->resizeSection(0, 370);
    auto* catcher = new KeyCatcher([this](const QKeySequence& key) {
        rebind({key});
        m_table->setFocus();
    });

    const auto button = [this](const QString& text, const std::function<void()>& run) {
        auto* made = new QPushButton(text);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, run);
        return made;
    };
    QWidget* changer = widgetRow({catcher, button(tr("&No Key"), [this] { rebind({}); }),
                                  button(tr("&Default"), [this] { rebind(Actions::defaultKeys(*currentAction())); })});
    changer->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(m_table);
    layout->addWidget(m_outcome);
    layout->addWidget(widgetRow({changer, nullptr, button(tr("&Reset All"), [this] { resetAll(); }),
                                 button(tr("Close"), [this] { accept(); })}));

    connect(search, &QLineEdit::textChanged, this, &ShortcutsDialog::applyFilter);
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this, changer] { changer->setEnabled(currentAction()); });
    connect(m_table, &QTreeWidget::itemActivated, catcher, qOverload<>(&QWidget::setFocus));
    addGestures();
    addCommands();
    showKeys();
}

void ShortcutsDialog::addGestures() {
    addNotes(m_table, tr("Mouse"),
             {
                 {tr("Pan"), tr("Middle-drag, Space+drag, wheel, arrows")},
                 {tr("Zoom"), tr("Ctrl+wheel, pinch")},
                 {tr("Pick a tile; capture a block"), tr("Right-click; right-drag")},
                 {tr("Cut a block into the brush"), tr("Shift+right-drag")},
                 {tr("Go to the layer of a tile"), tr("Ctrl+right-click")},
                 {tr("Brush: line; circle"), tr("Shift+click twice; with Ctrl too")},
                 {tr("Eraser: all layers; a rectangle"), tr("Shift; right-drag")},
                 {tr("Selecting: add; subtract; intersect"), tr("Shift; Ctrl; both")},
                 {tr("Move the selection; copy it"), tr("Drag it; hold Ctrl or Alt on the way")},
                 {tr("Resize the level"), tr("Drag just outside its edge")},
                 {tr("Cancel a drag"), tr("Escape, or the other button")},
             });
    addNotes(m_table, tr("With the keyboard cursor"),
             {
                 {tr("Move by a cell; by a pixel"), tr("Arrows; Alt+arrows")},
                 {tr("Move by eight cells"), tr("Home, End, PgUp, PgDown")},
                 {tr("Left button; right button"), tr("Enter; Q")},
                 {tr("Begin or end a drag"), tr("Space")},
                 {tr("Put the cursor away"), tr("Escape")},
             });
}

void ShortcutsDialog::addCommands() {
    QString menu;
    QTreeWidgetItem* heading = nullptr;
    for (const auto& [place, action] : m_actions.withPanelCommands()) {
        if (std::exchange(menu, place) != place)
            heading = addHeading(m_table, place);
        m_rows[new QTreeWidgetItem(heading, {Actions::nameOf(*action)})] = action;
    }
}

void ShortcutsDialog::showKeys() {
    for (const auto& [row, action] : m_rows.asKeyValueRange())
        row->setText(1, Actions::keysOf(*action));
}

void ShortcutsDialog::applyFilter(const QString& typed) {
    for (int index = 0; index < m_table->topLevelItemCount(); ++index) {
        QTreeWidgetItem* heading = m_table->topLevelItem(index);
        bool any = false;
        for (int child = 0; child < heading->childCount(); ++child) {
            QTreeWidgetItem* row = heading->child(child);
            row->setHidden(!matchesWords(heading->text(0) + ' ' + row->text(0) + ' ' + row->text(1), typed));
            any |= !row->isHidden();
        }
        heading->setHidden(!any);
    }
}

void ShortcutsDialog::resetAll() {
    for (QAction* action : std::as_const(m_rows))
        m_actions.rebind(*action, Actions::defaultKeys(*action));
    m_outcome->setText(tr("Every command has its usual keys again."));
    showKeys();
}

QAction* ShortcutsDialog::currentAction() const {
    return m_rows.value(m_table->currentItem());
}

void ShortcutsDialog::rebind(const QList<QKeySequence>& keys) {
    QStringList losers;
    for (const QAction* loser : m_actions.rebind(*currentAction(), keys))
        losers << Actions::nameOf(*loser);
    losers.removeDuplicates();
    m_outcome->setText(losers.isEmpty() ? tr("Changed.")
                                        : tr("Changed. The key was taken from “%1”.").arg(losers.join(", ")));
    showKeys();
}

} // namespace scrollwork
