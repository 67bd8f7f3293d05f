#pragma once

#include "widgets/art/paint_box.h"

#include <QWidget>

namespace scrollwork {

/// Something drawn in the open level's colours that shows what is in the paint box.
class ColourView : public QWidget {
    Q_OBJECT

public:
    /// The index to show as chequers.
    void setTransparent(std::optional<std::uint8_t> index);

protected:
    ColourView(Document& document, PaintBox& box);

    Colours colours() const { return shownColours(m_document.project(), m_document.level()); }
    QBrush brushOf(const Colours& colours, int index) const;
    /// Black or white, whichever shows on `brush`.
    static QColor contrastWith(const QBrush& brush);

    Document& m_document;
    PaintBox& m_box;

private:
    std::optional<std::uint8_t> m_transparent;
};

/// The 256 entries. Each mouse button takes up the one that it clicks. The arrows step the left button's, and with
/// Shift the right's.
class Swatches : public ColourView {
    Q_OBJECT

public:
    static constexpr int columns = 16;

    Swatches(Document& document, PaintBox& box);

    QRect placeOf(int index) const;
    QSize sizeHint() const override { return {columns * 11, columns * 11}; }

signals:
    void doubleClicked();

protected:
    /// The nearest, for a point outside.
    int indexAt(QPointF point) const;
    virtual QString describe(int index) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { Swatches::mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// How many entries on an arrow key leads; 0 for any other key.
    static int stepOf(const QKeyEvent& event);
};

/// The two colours in hand, side by side.
class InkChips : public ColourView {
    Q_OBJECT

public:
    InkChips(Document& document, PaintBox& box);

signals:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace scrollwork
