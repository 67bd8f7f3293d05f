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

    /// Takes its scale from `leader` instead, so that the two can be compared. Each pans and zooms with the other.
    void follow(FittedView& leader);

protected:
    void setFittedContent(PixelSize size, int tileSize);
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();
    void match(const FittedView& other);

    FittedView* m_leader = nullptr;
    FittedView* m_follower = nullptr;
    PixelSize m_size;
    double m_fittedZoom = 0;
};

/// A picture as its file has it, under the grid that will cut it.
class SourceView : public FittedView {
    Q_OBJECT

public:
    SourceView();

    /// The grid starts at `origin`, which adds to its margin.
    void setPicture(const Shared<Sheet>& sheet, SheetGrid grid, PixelPos origin = {});

signals:
    void picked(std::uint8_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void paintGrid(QPainter& painter, PixelRect shown) const;

    Shared<Sheet> m_sheet;
    QImage m_image; ///< Borrows the sheet's pixels.
    SheetGrid m_grid;
    PixelPos m_origin;
    KeyCursor* m_keyCursor = new KeyCursor(*this, KeyCursor::Stride::Pixel);
};

/// A level, or a sheet dressed as one, as a project would show it.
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
