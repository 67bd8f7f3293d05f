#include "widgets/problems/budget_meters.h"

#include "widgets/controls/presses.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace scrollwork {
namespace {

constexpr int meterGap = 14;
constexpr double worthWatching = 0.5;

double fullness(const Budget& budget) {
    return budget.limit > 0 ? double(budget.used) / budget.limit : budget.used;
}

QString captionOf(const Budget& budget) {
    QString name = QString::fromStdString(budget.name);
    name.replace(0, 1, name.left(1).toUpper());
    return QString("%1 %2/%3").arg(name).arg(budget.used).arg(budget.limit);
}

} // namespace

BudgetMeters::BudgetMeters(Extent extent) : m_extent(extent) {
    setAccessibleName(tr("Budgets"));
    whenPressed(*this, [this] { emit clicked(); });
}

void BudgetMeters::setBudgets(const std::vector<Budget>& budgets) {
    QStringList lines;
    for (const Budget& budget : budgets)
        lines << captionOf(budget).toHtmlEscaped();
    setToolTip(lines.join("<br>").prepend("<p style='white-space:pre'>"));
    setAccessibleDescription(lines.join(", "));

    m_shown = budgets;
    std::ranges::stable_sort(m_shown, std::greater(), fullness);
    if (m_extent == Extent::Fullest && m_shown.size() > 1)
        m_shown.resize(fullness(m_shown[1]) > worthWatching ? 2 : 1);
    setVisible(!budgets.empty());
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

std::vector<QRect> BudgetMeters::areasWithin(int width) const {
    std::vector<QRect> areas;
    QPoint next(meterGap / 2, 0);
    for (const Budget& budget : m_shown) {
        if (hasHeightForWidth() && !areas.empty() && next.x() + widthOf(budget) > width)
            next = {meterGap / 2, next.y() + fontMetrics().height() + 6};
        areas.emplace_back(next, QSize(widthOf(budget), fontMetrics().height() + 1));
        next.rx() += widthOf(budget) + meterGap;
    }
    return areas;
}

int BudgetMeters::heightForWidth(int width) const {
    return m_shown.empty() ? 0 : areasWithin(width).back().bottom() + 7;
}

void BudgetMeters::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const ThemeColours& colours = themeColours();
    const std::vector<QRect> areas = areasWithin(width());
    if (!hasHeightForWidth())
        painter.translate(QPoint(0, (height() - sizeHint().height()) / 2));
    for (std::size_t index = 0; index < areas.size(); ++index) {
        const Budget& budget = m_shown[index];
        const double full = fullness(budget);
        const QRect area = areas[index].intersected({0, 0, width(), areas[index].bottom() + 1});
        painter.setPen(full > 1 ? colours.error : hasFocus() ? colours.text : colours.secondaryText);
        painter.drawText(area, Qt::AlignVCenter,
                         area == areas[index]
                             ? captionOf(budget)
                             : fontMetrics().elidedText(captionOf(budget), Qt::ElideMiddle, area.width()));
        painter.fillRect(area.left(), area.bottom() + 1, area.width(), 2, colours.line);
        painter.fillRect(area.left(), area.bottom() + 1, int(area.width() * std::min(full, 1.0)), 2,
                         full > 1     ? colours.error
                         : full > 0.9 ? colours.warning
                                      : colours.accent);
    }
}

} // namespace scrollwork
