#include "widgets/problems/rare_tiles.h"

#include "widgets/painter/level_painter.h"
#include "widgets/theme/theme.h"

#include <QGuiApplication>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>

namespace scrollwork {
namespace {
constexpr int thumbnailSide = 32;
}

class RareTileStrip::Marks : public Overlay {
public:
    explicit Marks(RareTileStrip& strip) : Overlay(&strip), m_strip(strip) {}

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override {
        if (!m_strip.isVisible() || m_strip.m_level != m_strip.m_document.levelId())
            return;
        const CellRect cells = cellsUnder(exposed, view.tileSize).grown(1);
        for (int row = 0; row < std::ssize(m_strip.m_tiles); ++row)
            for (const CellPos cell : m_strip.m_tiles[row].cells)
                if (cells.contains(cell)) {
                    const QRectF area = view.toWidget(CellRect::at(cell));
                    paintOutline(painter, area, markColour::danger);
                    if (row == m_strip.m_visitedRow)
                        paintOutline(painter, area.adjusted(3, 3, -3, -3), markColour::highlight);
                }
    }

private:
    const RareTileStrip& m_strip;
};

RareTileStrip::RareTileStrip(Document& document) : m_document(document), m_marks(new Marks(*this)) {
    setAccessibleName(tr("Rarest tiles"));
    setObjectName("rarestTiles");
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setIconSize({thumbnailSide, thumbnailSide});
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(thumbnailSide + fontMetrics().height() + horizontalScrollBar()->sizeHint().height() + 16);
    QLabel* caption = hintLabel(tr("Rarest tiles. Click one to find it."));
    caption->setParent(this);
    caption->setMargin(6);
    caption->setGeometry(0, 0, fontMetrics().averageCharWidth() * 18, height());
    setViewportMargins(caption->width(), 0, 0, 0);
    hide();
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) { goToNextCell(row(item)); });
    connect(this, &QListWidget::currentRowChanged, this, [this](int current) {
        if (current >= 0 && hasFocus() && !QGuiApplication::mouseButtons())
            goToNextCell(current);
    });
}

void RareTileStrip::setProblems(const std::vector<Problem>& problems) {
    std::vector<RareTile> tiles;
    for (const Problem& problem : problems)
        if (problem.place.level == m_document.levelId())
            tiles.insert(tiles.end(), problem.rarest.begin(), problem.rarest.end());
    if (std::exchange(m_level, m_document.levelId()) == m_level && tiles == m_tiles)
        return;
    m_tiles = std::move(tiles);
    m_visitedRow = -1;
    const QSignalBlocker quiet(this);
    clear();
    LevelPainter painter;
    for (const RareTile& tile : m_tiles) {
        const CellRect cell = CellRect::at(m_document.level().bounds().nearest(tile.cells.front()));
        QImage picture =
            painter.picture(m_document.project(), m_document.level(), cell, iconSize() * devicePixelRatio());
        picture.setDevicePixelRatio(devicePixelRatio());
        QIcon icon(QPixmap::fromImage(picture));
        icon.addPixmap(QPixmap::fromImage(picture), QIcon::Selected);
        auto* item = new QListWidgetItem(icon, tr("%1×").arg(tile.cells.size()), this);
        item->setToolTip(tr("One of the rarest tiles. Click to go to each of its cells, and paint over them."));
    }
    setVisible(!m_tiles.empty());
    emit m_marks->changedEverywhere();
}

void RareTileStrip::goToNextCell(int row) {
    m_visits = std::exchange(m_visitedRow, row) == row ? m_visits + 1 : 0;
    const RareTile& tile = m_tiles[row];
    emit m_marks->changedEverywhere();
    emit placeChosen({.level = m_level, .layer = tile.layer, .cell = tile.cells[m_visits % tile.cells.size()]});
}

void RareTileStrip::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    emit m_marks->changedEverywhere();
}

void RareTileStrip::hideEvent(QHideEvent* event) {
    QListWidget::hideEvent(event);
    emit m_marks->changedEverywhere();
}

} // namespace scrollwork
