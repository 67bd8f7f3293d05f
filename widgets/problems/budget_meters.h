#pragma once

#include "core/model/problem.h"

#include <QWidget>

namespace scrollwork {

/// A row of small meters for the status bar. The fullest are shown; the tooltip has them all.
class BudgetMeters : public QWidget {
    Q_OBJECT

public:
    BudgetMeters();

    void setBudgets(const std::vector<Budget>& budgets);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int widthOf(const Budget& budget) const;

    std::vector<Budget> m_shown;
};

} // namespace scrollwork
