#include "widgets/art/tiles/tile_chooser.h"

#include "widgets/art/pixels/image_sequence.h"

#include <QMenu>
#include <QScrollBar>
#include <QWidgetAction>

namespace scrollwork {

std::optional<int> chooseTile(const Document& document, QWidget* near, int current) {
    constexpr CellSize mostShown{20, 10};
    const Library& library = document.library();
    QStringList captions;
    for (int tile = 0; tile < library.tileCount(); ++tile)
        captions << ThumbnailList::tr("Tile %1").arg(tile);

    auto* view = new ThumbnailList(ThumbnailList::tr("Tiles to choose from"), false);
    const QSize cell = view->gridSize();
    view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    view->setFixedSize(
        std::min(library.columns, mostShown.width) * cell.width() + view->verticalScrollBar()->sizeHint().width() + 4,
        std::min(ceilDiv(library.tileCount(), std::min(library.columns, mostShown.width)), mostShown.height) *
            cell.height());
    view->setImages({library.tileCount(), [tiles = library.tiles](int tile) { return *tiles[tile].pixels; },
                     document.colours(), library.transparent},
                    captions, current);

    QMenu popup(near);
    QWidgetAction holder(&popup);
    holder.setDefaultWidget(view);
    popup.addAction(&holder);
    std::optional<int> chosen;
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        QObject::connect(view, signal, &popup, [&](const QModelIndex& index) {
            chosen = index.row();
            popup.close();
        });
    view->setFocus();
    popup.exec(near->mapToGlobal(QPoint(0, -popup.sizeHint().height())));
    return chosen;
}

} // namespace scrollwork
