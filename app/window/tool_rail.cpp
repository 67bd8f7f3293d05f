#include "app/window/tool_rail.h"

#include "widgets/controls/tool_strip.h"
#include "widgets/theme/theme.h"

#include <QPainter>
#include <QToolButton>

namespace scrollwork {
namespace {

constexpr int railMargin = 4;
constexpr int buttonPitch = 30;
constexpr int groupGap = 9;
constexpr int leastRailHeight = 4 * buttonPitch + railMargin;

} // namespace

ToolRail::ToolRail() {
    setFixedWidth(buttonPitch + 2 * railMargin);
    setMinimumHeight(leastRailHeight);
}

void ToolRail::add(QAction* tool) {
    QToolButton* button = toolButton(tool);
    button->setParent(this);
    button->setIconSize({20, 20});
    button->resize(buttonPitch - 1, buttonPitch - 1);
    m_groups.back().push_back(button);
}

void ToolRail::resizeEvent(QResizeEvent*) {
    const int bottom = std::max(height(), leastRailHeight);
    QPoint next(railMargin, railMargin);
    const auto makeRoom = [&](int length) {
        if (next.y() + length > bottom && railMargin + length <= bottom)
            next = {next.x() + buttonPitch, railMargin};
    };
    for (const std::vector<QWidget*>& group : m_groups) {
        makeRoom(int(group.size()) * buttonPitch);
        for (QWidget* button : group) {
            makeRoom(buttonPitch);
            button->move(next);
            next.ry() += buttonPitch;
        }
        next.ry() += groupGap;
    }
    setFixedWidth(next.x() + buttonPitch + railMargin);
}

void ToolRail::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColours().frame);
    for (const std::vector<QWidget*>& group : m_groups)
        if (const QRect first = group.front()->geometry(); first.top() > railMargin)
            painter.fillRect(first.left() + 5, first.top() - groupGap / 2 - 1, first.width() - 10, 1,
                             themeColours().line);
}

} // namespace scrollwork
