#pragma once

#include "widgets/canvas/canvas.h"

namespace scrollwork {

/// The whole level, with a frame around what the canvas shows. A click or a drag moves the canvas there, and an arrow
/// key by half its size.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(Document& document, Canvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { m_picture = {}; }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF pictureArea() const;
    double unitsPerPixel() const;

    Document& m_document;
    Canvas& m_canvas;
    LevelPainter m_painter;
    QImage m_picture;
    QTimer m_refresh;
};

} // namespace scrollwork
