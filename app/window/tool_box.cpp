#include "app/window/tool_box.h"

#include "app/window/tool_rail.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QLabel>

namespace scrollwork {

ToolBox::ToolBox(Canvas& canvas, Actions& actions)
    : m_canvas(canvas), m_actions(actions), m_group(new QActionGroup(this)), m_rail(new ToolRail), m_name(new QLabel) {

    QFont bold = m_name->font();
    bold.setBold(true);
    m_name->setFont(bold);

    auto* bar = new QWidget;
    bar->setFixedHeight(fontMetrics().height() + 18);
    // A long row of options must not set the window's minimum width.
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_bar = new QHBoxLayout(bar);
    m_bar->setContentsMargins(10, 0, 4, 0);
    m_bar->setSpacing(8);
    m_bar->addWidget(m_name);
    m_bar->addStretch();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_rail, 0, 0, 2, 1);
    grid->addWidget(bar, 0, 1);
    grid->addWidget(&canvas, 1, 1);
    canvas.setObjectName("canvas");
}

QAction* ToolBox::add(const ActionSpec& spec, Overlay* tool, const QString& hint, const Options& options) {
    if (!tool->parent())
        tool->setParent(this);

    QAction* action = m_actions.adopt(spec, new QAction(m_group));
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [=, this, row = static_cast<QWidget*>(nullptr)]() mutable {
        if (options && !row)
            m_bar->insertWidget(1, row = options());
        activate(tool, action->iconText(), hint, row);
    });
    m_rail->add(action);
    if (!m_group->checkedAction())
        action->trigger();
    return action;
}

void ToolBox::separate() {
    m_rail->beginGroup();
    m_actions.separate(Menu::Tools);
}

void ToolBox::addPermanent(QWidget* widget) {
    m_bar->addWidget(widget);
}

void ToolBox::addBelowCanvas(QWidget* bar) {
    auto* grid = static_cast<QGridLayout*>(layout());
    grid->addWidget(bar, grid->rowCount(), 0, 1, -1);
}

QAction* ToolBox::current() const {
    return m_group->checkedAction();
}

bool ToolBox::selecting() const {
    return current()->objectName().startsWith("tool.select");
}

void ToolBox::activate(Overlay* tool, const QString& name, const QString& hint, QWidget* options) {
    if (m_options)
        m_options->hide();
    if ((m_options = options))
        options->show();
    m_name->setText(name);
    m_canvas.setTool(tool);
    emit hintChanged(hint);
}

} // namespace scrollwork
