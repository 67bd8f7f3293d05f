#pragma once

#include "core/library/sheet_import.h"
#include "widgets/painter/level_painter.h"
#include "widgets/view/key_cursor.h"
#include "widgets/view/zoom_area.h"

namespace scrollwork {

/// Shows all of its content until the user zooms.
class FittedView : public ZoomArea {
public:
    explicit FittedView(const QString& accessibleName);

    /// Uses `leader`'s zoom instead, for comparison. Panning or zooming either view moves both.
    void follow(FittedView& leader);

protected:
    void setFittedContent(PixelSize size, int tileSize);
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit() override;
    void match(const FittedView& other);

    FittedView* m_leader = nullptr;
    FittedView* m_follower = nullptr;
    PixelSize m_size;
};

/// The source picture, with the tile grid drawn over it.
class SourceView : public FittedView {
    Q_OBJECT

public:
    SourceView();

    /// The grid starts at `origin`, which adds to its margin.
    void setPicture(const Shared<Sheet>& sheet, SheetGrid grid, PixelPos origin = {});

signals:
    void picked(scrollwork::Pixel pixel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void paintGrid(QPainter& painter, PixelRect shown) const;

    Shared<Sheet> m_sheet;
    QImage m_image; ///< Borrows the sheet's pixels.
    SheetGrid m_grid;
    PixelPos m_origin;
    KeyCursor* m_keyCursor = new KeyCursor(*this, KeyCursor::Stride::ByPixel);
};

/// Shows a level, or a tile sheet wrapped in one.
class ResultView : public FittedView {
public:
    using FittedView::FittedView;

    void setLevel(Project project, Level level);
    void clear();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Project m_project;
    std::optional<Level> m_level;
    LevelPainter m_painter;
};

} // namespace scrollwork
