#include "widgets/controls/tool_strip.h"
#include "widgets/markup/object_tool.h"
#include "widgets/markup/room_tool.h"
#include "widgets/painter/object_looks.h"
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

QWidget* ObjectTool::makeOptions(QAction* editTypes) {
    auto* modes = new QActionGroup(this);
    modes->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    std::vector<std::optional<Placing>> choices{std::nullopt};
    addMode(modes, "object-pick", tr("Select"), tr("Select, move and resize objects (Esc)"));
    for (int index = 0; index <= int(ShapeKind::Tile); ++index) {
        const auto shape = ShapeKind(index);
        const QString how = hasPoints(shape)            ? tr("Click each point. Right-click or Enter ends it.")
                            : shape == ShapeKind::Tile  ? tr("Places the tile that is chosen in the Tiles panel.")
                            : shape == ShapeKind::Point ? tr("Click to place it.")
                                                        : tr("Click to place it, or drag to give it its size.");
        addMode(modes, iconNameOf(shape), tr("%1 object").arg(nameOf(shape)),
                QString("%1: %2").arg(nameOf(shape), how));
        choices.emplace_back(Placing{builtInTypeId(ObjectKind::Marker), shape});
    }

    QList<QWidget*> buttons;
    for (QAction* mode : modes->actions())
        buttons << toolButton(mode);
    auto* chosen = new QLabel;
    chosen->setIndent(8);
    chosen->setTextFormat(Qt::PlainText);
    chosen->setForegroundRole(QPalette::PlaceholderText);
    buttons << toolButton(editTypes, true) << chosen;

    connect(modes, &QActionGroup::triggered, this,
            [=, this](QAction* mode) { setPlacing(choices.at(modes->actions().indexOf(mode))); });
    const auto showChoice = [=, this] {
        constexpr int longestName = 24;
        for (int index = 0; index < std::ssize(choices); ++index)
            modes->actions().at(index)->setChecked(choices[index] == placing());
        const ObjectType* type = placing() ? m_selection.document().project().types.find(placing()->type) : nullptr;
        chosen->setText(!type
                            ? QString()
                            : tr("Placing: %1")
                                  .arg(placing()->shape ? nameOf(*placing()->shape) : nameOf(*type).left(longestName)));
    };
    connect(this, &ObjectTool::placingChanged, chosen, showChoice);
    m_selection.document().whenChanged({&Changes::types}, chosen, showChoice);
    showChoice();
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
