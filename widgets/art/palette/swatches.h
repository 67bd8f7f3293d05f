#pragma once

#include "widgets/art/pen_settings.h"

#include <QWidget>

namespace scrollwork {

/// Base of the widgets that show the pen's colours in the open level's palette.
class ColourView : public QWidget {
    Q_OBJECT

public:
    /// The index to draw as a chequerboard.
    void setTransparent(std::optional<std::uint8_t> index);

protected:
    ColourView(Document& document, PenSettings& pen);

    QBrush brushOf(const Colours& colours, int index) const;
    /// Black or white, whichever shows on `brush`.
    static QColor contrastWith(const QBrush& brush);

    Document& m_document;
    PenSettings& m_pen;

private:
    std::optional<std::uint8_t> m_transparent;
};

/// The 256 palette entries. A click sets that mouse button's colour. The arrows change the left button's, and with
/// Shift the right's.
class Swatches : public ColourView {
    Q_OBJECT

public:
    static constexpr int columns = 16;

    Swatches(Document& document, PenSettings& pen);

    QRect placeOf(int index) const;
    QSize sizeHint() const override { return {columns * 11, columns * 11}; }

signals:
    void doubleClicked();

protected:
    /// A point outside the widget gives the nearest entry.
    int indexAt(QPointF point) const;
    virtual QString describe(int index) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { Swatches::mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// The change of index for an arrow key; 0 for any other key.
    static int stepOf(const QKeyEvent& event);
};

/// Shows the left and right buttons' colours side by side.
class PenColourButton : public ColourView {
    Q_OBJECT

public:
    PenColourButton(Document& document, PenSettings& pen);

    /// That of the picture being drawn on.
    void setFormat(PixelFormat format);

signals:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PixelFormat m_format = PixelFormat::Indexed;
};

} // namespace scrollwork
