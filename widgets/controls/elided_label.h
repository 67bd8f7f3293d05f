#pragma once

#include <QLabel>

namespace scrollwork {

/// One line of plain text, elided when there is too little room.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QPalette::ColorRole role = QPalette::PlaceholderText);

    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace scrollwork
