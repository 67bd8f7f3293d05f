#pragma once

#include "core/model/problem.h"

#include <QWidget>

namespace scrollwork {

/// Small meters, the fullest first. The tooltip has them all.
class BudgetMeters : public QWidget {
    Q_OBJECT

public:
    enum class Extent : std::uint8_t {
        Fullest, ///< For the status bar: one, and the next if that is over half full.
        All,     ///< In as many rows as they need.
    };

    explicit BudgetMeters(Extent extent);

    void setBudgets(const std::vector<Budget>& budgets);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {}; }
    bool hasHeightForWidth() const override { return m_extent == Extent::All; }
    int heightForWidth(int width) const override;

signals:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int widthOf(const Budget& budget) const;
    std::vector<QRect> areasWithin(int width) const;

    Extent m_extent;
    std::vector<Budget> m_shown;
};

} // namespace scrollwork
