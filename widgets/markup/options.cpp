#include "widgets/markup/options.h"

#include "widgets/controls/tool_strip.h"
#include "widgets/markup/kinds.h"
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

QWidget* objectOptions(ObjectTool& tool) {
    auto* modes = new QActionGroup(&tool);
    addMode(modes, "object-pick", ObjectTool::tr("Select"), ObjectTool::tr("Select, move and resize objects (Esc)"));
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

    QObject::connect(modes, &QActionGroup::triggered, &tool, [&tool](QAction* mode) {
        tool.setKind(mode->data().isValid() ? std::optional(ObjectKind(mode->data().toInt())) : std::nullopt);
    });
    const auto showKind = [&tool, modes, chosen] {
        QAction* mode = modes->actions().at(tool.kind() ? int(*tool.kind()) + 1 : 0);
        mode->setChecked(true);
        chosen->setText(mode->text());
    };
    QObject::connect(&tool, &ObjectTool::kindChanged, chosen, showKind);
    showKind();
    return widgetRow(buttons, 1);
}

QWidget* roomOptions(RoomTool& tool, const QList<QAction*>& commands) {
    auto* modes = new QActionGroup(&tool);
    addMode(modes, "rooms", RoomTool::tr("Paint"), RoomTool::tr("Paint blocks and lock edges"));
    const QAction* erase =
        addMode(modes, "action-remove", RoomTool::tr("Erase"), RoomTool::tr("Erase blocks, as the right button does"));
    QObject::connect(erase, &QAction::toggled, &tool, &RoomTool::setErasing);

    QList<QWidget*> buttons;
    for (QAction* action : modes->actions() + commands)
        buttons << toolButton(action, true);
    return widgetRow(buttons, 2);
}

} // namespace scrollwork
