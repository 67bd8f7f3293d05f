#pragma once

#include <QWidget>

#include <vector>

namespace scrollwork {

/// The tools' buttons in a column, or in several when the canvas is too low for one, so that none is ever out of sight.
class ToolRail : public QWidget {
public:
    ToolRail();

    void add(QAction* tool);
    /// A group moves to the next column whole, if it can.
    void beginGroup() { m_groups.emplace_back(); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::vector<QWidget*>> m_groups{1};
};

} // namespace scrollwork
