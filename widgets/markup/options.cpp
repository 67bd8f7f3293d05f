#include "widgets/controls/tool_strip.h"
#include "widgets/markup/kinds.h"
#include "widgets/markup/object_tool.h"
#include "widgets/markup/room_tool.h"
#include "widgets/theme/icons.h"

#include <QActionGroup>
#include <QLabel>
#include <QToolButton>

namespace scrollwork {
namespace {

QAction* addMode(QActionGroup* modes, const QString& icon, const QString& name, const QString& tip) {
    QAction* mode = modes->addAction(themedIcon(icon), name);
    mode->setCheckable(true);
    mode->setChecked(modes->actions().size() == 1);
    mode->setToolTip(tip);
    return mode;
}

} // namespace

QWidget* ObjectTool::makeOptions() {
    auto* modes = new QActionGroup(this);
    addMode(modes, "object-pick", tr("Select"), tr("Select, move and resize objects (Esc)"));
    for (const ObjectKindInfo& info : objectKindInfos())
        addMode(modes, info.icon, info.name, QString("%1: %2").arg(info.name, info.purpose))->setData(int(info.kind));

    QList<QWidget*> buttons;
    for (QAction* mode : modes->actions())
        buttons << toolButton(mode);
    // Nine names do not fit a small screen, so only the chosen one is spelt out.
    auto* chosen = new QLabel;
    chosen->setIndent(8);
    chosen->setForegroundRole(QPalette::PlaceholderText);
    buttons << chosen;

    connect(modes, &QActionGroup::triggered, this, [this](QAction* mode) {
        setKind(mode->data().isValid() ? std::optional(ObjectKind(mode->data().toInt())) : std::nullopt);
    });
    const auto showKind = [this, modes, chosen] {
        QAction* mode = modes->actions().at(m_kind ? int(*m_kind) + 1 : 0);
        mode->setChecked(true);
        chosen->setText(mode->text());
    };
    connect(this, &ObjectTool::kindChanged, chosen, showKind);
    showKind();
    return widgetRow(buttons, 1);
}

QWidget* RoomTool::makeOptions(const QList<QAction*>& commands) {
    auto* modes = new QActionGroup(this);
    addMode(modes, "rooms", tr("Paint"), tr("Paint blocks and lock edges"));
    const QAction* erase = addMode(modes, "action-remove", tr("Erase"), tr("Erase blocks, as the right button does"));
    connect(erase, &QAction::toggled, this, [this](bool on) { m_erasing = on; });

    QList<QWidget*> buttons;
    for (QAction* action : modes->actions() + commands)
        buttons << toolButton(action, true);
    return widgetRow(buttons, 2);
}

} // namespace scrollwork
