#pragma once

#include "core/model/problem.h"

#include <QWidget>

namespace scrollwork {

/// A row of small meters. The fullest are shown; the tooltip has them all.
class BudgetMeters : public QWidget {
    Q_OBJECT

public:
    explicit BudgetMeters(std::size_t mostMeters);

    void setBudgets(const std::vector<Budget>& budgets);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int widthOf(const Budget& budget) const;

    std::size_t m_mostMeters;
    std::vector<Budget> m_shown;
};

} // namespace scrollwork
