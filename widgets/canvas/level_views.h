#pragma once

#include "widgets/canvas/canvas.h"

#include <map>

namespace scrollwork {

/// Remembers each level's zoom and scroll position, and chooses them for a level's first opening.
class LevelViews : public QObject {
public:
    LevelViews(Document& document, Canvas& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct View {
        double magnification = 1;
        QPoint scroll;
    };

    void restore();
    void showBeginning();

    Document& m_document;
    Canvas& m_canvas;
    LevelId m_level;
    std::map<LevelId, View> m_views;
};

} // namespace scrollwork
