#include "widgets/problems/budget_meters.h"

#include "widgets/common/theme.h"

#include <QPainter>

namespace scrollwork {
namespace {

constexpr int meterGap = 14;

double fullness(const Budget& budget) {
    return budget.limit > 0 ? double(budget.used) / budget.limit : budget.used;
}

QString captionOf(const Budget& budget) {
    QString name = QString::fromStdString(budget.name);
    name.replace(0, 1, name.left(1).toUpper());
    return QString("%1 %2/%3").arg(name).arg(budget.used).arg(budget.limit);
}

} // namespace

BudgetMeters::BudgetMeters(std::size_t mostMeters) : m_mostMeters(mostMeters) {
    setAccessibleName(tr("Budgets"));
}

void BudgetMeters::setBudgets(const std::vector<Budget>& budgets) {
    QStringList lines;
    for (const Budget& budget : budgets)
        lines << captionOf(budget).toHtmlEscaped();
    setToolTip(lines.join("<br>").prepend("<p style='white-space:pre'>"));
    setAccessibleDescription(lines.join(", "));

    m_shown = budgets;
    while (m_shown.size() > m_mostMeters)
        m_shown.erase(std::ranges::min_element(m_shown, {}, fullness));
    updateGeometry();
    update();
}

int BudgetMeters::widthOf(const Budget& budget) const {
    return fontMetrics().horizontalAdvance(captionOf(budget));
}

QSize BudgetMeters::sizeHint() const {
    int width = 0;
    for (const Budget& budget : m_shown)
        width += widthOf(budget) + meterGap;
    return {width, fontMetrics().height() + 4};
}

void BudgetMeters::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const ThemeColours& colours = themeColours();
    int left = meterGap / 2;
    for (const Budget& budget : m_shown) {
        const double full = fullness(budget);
        const QRect area(left, 0, widthOf(budget), height() - 3);
        painter.setPen(full > 1 ? colours.error : colours.quietText);
        painter.drawText(area, Qt::AlignVCenter, captionOf(budget));
        painter.fillRect(left, area.height(), area.width(), 2, colours.line);
        painter.fillRect(left, area.height(), int(area.width() * std::min(full, 1.0)), 2,
                         full > 1     ? colours.error
                         : full > 0.9 ? colours.warning
                                      : colours.accent);
        left += area.width() + meterGap;
    }
}

} // namespace scrollwork
