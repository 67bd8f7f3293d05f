#include "widgets/art/tiles/tile_editor.h"

#include "core/art/palette_edits.h"
#include "core/art/tile_pictures.h"
#include "core/paint/stamps.h"
#include "widgets/art/tiles/tile_chooser.h"
#include "widgets/controls/name_list.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/painter/pictures.h"

#include <QAction>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace scrollwork {
namespace {

/// Only the top left of a larger brush is shown.
constexpr int longestBlockPixels = 512;
constexpr int longestFrameMilliseconds = 60000;

QString stillHint(const Library& library, int still) {
    for (int tile = 0; tile < library.tileCount(); ++tile)
        if (std::ranges::count(library.tiles[tile].animation, still, &AnimationFrame::tile) > 0)
            return TileEditor::tr("This is a frame of tile %1. Choose that tile to see its animation.").arg(tile);
    return TileEditor::tr("Not animated. Press N for a new frame to draw on.");
}

} // namespace

TileEditor::TileEditor(Document& document, Brush& brush, PenSettings& pen, const QList<QAction*>& extraTools)
    : PixelEditor(document, pen, Kind::Tiles), m_brush(brush),
      m_duration(numberBox(1, longestFrameMilliseconds, 100, tr(" ms"))) {
    layOut({makeLeavesRow()}, makeFrameControls(), extraTools);
    connect(&brush, &Brush::stampChosen, this, [this] {
        if (std::exchange(m_frame, std::nullopt))
            refreshIfVisible();
    });
    connect(&brush, &Brush::stampChanged, this, &TileEditor::refreshIfVisible);
    connect(m_frames, &ThumbnailList::chosen, this, [this](int frame) {
        m_canvas->cancelAndDeselect();
        m_frame = frame;
        refresh();
    });
    connect(m_frames, &ThumbnailList::moved, this, [this](int from, int to) {
        editAnimations(tr("Move frame"), to,
                       [=](Library& library, int tile) { moveElement(library.tiles[tile].animation, from, to); });
    });
}

QWidget* TileEditor::makeLeavesRow() {
    QAction* choose = addCommand("pixels.chooseLeaves", tr("Choose What It Leaves"), {}, {}, [this] {
        if (const std::optional<int> tile = chooseTile(m_document, m_leaves, m_tiles.front()))
            setLeaves(tile);
    });
    choose->setWhatsThis(tr("The tile that remains when this one is broken or collected"));
    m_needTile << choose;
    m_leaves = toolButton(choose, true);
    m_leaves->setAutoRaise(false);
    m_leaves->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_leaveNothing =
        addCommand("pixels.leaveNothing", tr("Leave Nothing"), "close", {}, [this] { setLeaves(std::nullopt); });
    return widgetRow({new QLabel(tr("Leaves")), m_leaves, toolButton(m_leaveNothing)});
}

QList<QWidget*> TileEditor::makeFrameControls() {
    m_duration->setAccessibleName(tr("Frame duration"));
    m_duration->setToolTip(tr("How long this frame lasts"));
    m_duration->setKeyboardTracking(false);
    m_duration->setSingleStep(10);
    connect(m_duration, &QSpinBox::valueChanged, this, [this](int milliseconds) {
        const int frame = currentFrame();
        editAnimations(tr("Time frame"), frame, [=](Library& library, int tile) {
            library.tiles[tile].animation[frame].milliseconds = milliseconds;
        });
    });

    QAction* copied = addCommand("pixels.duplicateFrame", tr("New Frame, on a Copy of This Tile"), "duplicate", "N",
                                 [this] { addCopiedFrame(); });
    QAction* chosen =
        addCommand("pixels.addFrame", tr("Add a Tile as a Frame…"), "add", "Shift+N", [this] { addChosenFrame(); });
    QAction* remove =
        addCommand("pixels.deleteFrame", tr("Delete Frame"), "delete", "Shift+Del", [this] { deleteFrame(); });
    m_inTurn = addCommand("pixels.animateChosenTiles", tr("&Animate the Chosen Tiles in Turn"), {}, {}, [this] {
        m_document.editLibrary(tr("Animate tiles"), [this](Library& library) { animateInTurn(library, m_tiles); });
    });
    QAction* timeAll = addCommand("pixels.timeAllFrames", tr("Give All Frames This &Duration"), {}, {}, [this] {
        editAnimations(tr("Time frames"), currentFrame(), [this](Library& library, int tile) {
            for (AnimationFrame& frame : library.tiles[tile].animation)
                frame.milliseconds = m_duration->value();
        });
    });
    QAction* still = addCommand("pixels.removeAnimation", tr("&Remove Animation"), {}, {}, [this] {
        editAnimations(tr("Remove animation"), 0,
                       [](Library& library, int tile) { library.tiles[tile].animation.clear(); });
    });
    m_needTile << copied << chosen;
    m_needFrames = {remove, timeAll, still};
    return {widgetRow({toolButton(copied), toolButton(chosen), toolButton(remove), toolButton(m_play),
                       menuButton(tr("More animation commands"), {m_inTurn, timeAll, still})},
                      1),
            m_duration};
}

std::optional<int> TileEditor::leadingTile() const {
    if (m_tiles.empty())
        return std::nullopt;
    const auto animated =
        std::ranges::find_if(m_tiles, [this](int tile) { return !m_document.library().tiles[tile].animation.empty(); });
    return animated == m_tiles.end() ? m_tiles.front() : *animated;
}

TileEditor::Animation TileEditor::animation() const {
    const std::optional<int> tile = leadingTile();
    return tile ? m_document.library().tiles[*tile].animation : Animation();
}

int TileEditor::currentFrame() const {
    const Animation frames = animation();
    const auto own = std::ranges::find(frames, leadingTile().value_or(0), &AnimationFrame::tile);
    return m_frame.value_or(own == frames.end() ? -1 : int(own - frames.begin()));
}

Grid TileEditor::blockAt(int frame) const {
    const Animation frames = animation();
    std::int64_t start = 0;
    for (int earlier = 0; earlier < frame; ++earlier)
        start += frames[earlier].milliseconds;
    Grid block = m_block;
    forEachPoint(block.bounds(),
                 [&](CellPos place) { block.set(place, m_document.library().animated(block.at(place), start)); });
    return block;
}

void TileEditor::refresh() {
    const Grid stamp = m_brush.stamp();
    const int side = m_document.library().collection ? 1 : longestBlockPixels / m_document.project().tileSize;
    const Grid block = stamp.copied(stamp.bounds().intersected({0, 0, side, side}));
    const bool another = block != m_block || m_library != m_document.libraryId();
    m_block = block;
    m_library = m_document.libraryId();
    m_tiles = distinctTiles(m_block, m_document.library());
    if (another || m_frame >= std::ssize(animation()))
        m_frame.reset();
    if (another)
        m_canvas->cancelAndDeselect();

    showPicture();
    showAnimation();
    showLeaves();
    for (QAction* action : std::as_const(m_needTile))
        action->setEnabled(!m_tiles.empty());
}

void TileEditor::showPicture() {
    const Library& library = m_document.library();
    if (m_tiles.empty())
        return showImage({.hint = tr("Choose one or more tiles in the Tiles panel, or right-click the level.")}, {});

    const int tileSize = m_document.project().tileSize;
    const Grid block = m_frame ? blockAt(*m_frame) : m_block;
    EditedImage image{.picture = pictureOfBlock(library, block, tileSize),
                      .transparent = library.transparent,
                      .store =
                          [block, id = m_library](Project& project, const Image& picture) {
                              redrawBlock(project.libraries.edit(id), block, picture, project.tileSize);
                          },
                      .tileSide = library.collection ? 0 : tileSize,
                      .name = block.size().area() == 1 ? tr("tile %1").arg(block.at({}).tile()) : tr("tiles")};
    forEachPoint(block.bounds(), [&](CellPos place) {
        if (!library.tileOf(block.at(place)))
            image.holes.push_back(pixelsOf(CellRect::at(place), tileSize));
    });
    if (const int count = int(animation().size()); count > 1)
        image.previous = pictureOfBlock(library, blockAt(floorMod(currentFrame() - 1, count)), tileSize);
    showImage(std::move(image), block.size().area() == 1
                                    ? tr("Tile %1").arg(block.at({}).tile())
                                    : tr("%1 × %2 tiles").arg(block.size().width).arg(block.size().height));
}

void TileEditor::showAnimation() {
    const Animation frames = animation();
    const int count = int(frames.size());
    const ImageSequence images{count,
                               [this](int frame) {
                                   return pictureOfBlock(m_document.library(), blockAt(frame),
                                                         m_document.project().tileSize);
                               },
                               m_document.colours(), m_document.library().transparent};
    QStringList captions;
    for (const AnimationFrame& frame : frames)
        captions << tr("%1 ms").arg(frame.milliseconds);
    const int current = currentFrame();
    m_frames->setHint(m_tiles.empty() ? QString() : stillHint(m_document.library(), m_tiles.front()));
    m_frames->setImages(images, captions, current);

    ImageSequence loop = images;
    loop.count = m_tiles.empty() ? 0 : std::max(1, count);
    m_player->setImages(
        loop, [frames](int frame) { return frames[frame].milliseconds; }, std::max(0, current), backdrop());

    const QSignalBlocker quiet(m_duration);
    m_duration->setEnabled(current >= 0);
    if (current >= 0)
        m_duration->setValue(frames[current].milliseconds);
    for (QAction* action : std::as_const(m_needFrames))
        action->setEnabled(count > 0);
    m_inTurn->setEnabled(m_tiles.size() > 1);
}

void TileEditor::showLeaves() {
    const Library& library = m_document.library();
    const std::optional<int> leaves = m_tiles.empty() ? std::nullopt : library.tiles[m_tiles.front()].leaves;
    const Tile* tile = leaves ? library.tileOf(Cell(*leaves)) : nullptr;
    QAction& choose = *m_leaves->defaultAction();
    choose.setIconText(leaves ? tr("tile %1").arg(*leaves) : tr("nothing"));
    choose.setIcon(tile ? QPixmap::fromImage(toQImage(*tile->pixels, m_document.colours(), library.transparent))
                        : QIcon());
    m_leaveNothing->setEnabled(leaves.has_value());
}

void TileEditor::replaceEverywhere(Project& project, Pixel from, Pixel to) const {
    replaceColour(project.libraries.edit(m_library).tiles, from, to);
}

void TileEditor::editAnimations(const QString& label, int frameAfter,
                                const std::function<void(Library&, int)>& change) {
    const std::size_t count = animation().size();
    m_canvas->cancelAndDeselect();
    m_document.editLibrary(label, [&](Library& library) {
        for (const int tile : m_tiles)
            if (library.tiles[tile].animation.size() == count)
                change(library, tile);
    });
    m_frame = frameAfter;
    refresh();
}

void TileEditor::addCopiedFrame() {
    if (m_document.library().tileCount() + std::ssize(m_tiles) > maxTiles)
        return emit m_document.notice(tr("The library is full."));
    const int after = std::max(0, currentFrame());
    editAnimations(tr("New frame"), after + 1, [after](Library& library, int tile) {
        const Animation& frames = library.tiles[tile].animation;
        const int shown = frames.empty() || frames[after].tile >= library.tileCount() ? tile : frames[after].tile;
        const int copy = appendCopy(library, shown).value();
        library.tiles[copy].animation.clear();
        addAnimationFrame(library, tile, after, copy);
    });
}

void TileEditor::addChosenFrame() {
    const int leader = leadingTile().value();
    const int after = std::max(0, currentFrame());
    if (const std::optional<int> chosen = chooseTile(m_document, m_frames, leader))
        editAnimations(tr("Add frame"), after + 1, [&](Library& library, int tile) {
            // Each other tile of the block takes the tile at the same offset from the chosen one.
            if (const int shows = *chosen + tile - leader; shows >= 0 && shows < library.tileCount())
                addAnimationFrame(library, tile, after, shows);
        });
}

void TileEditor::deleteFrame() {
    const int frame = std::max(0, currentFrame());
    editAnimations(tr("Delete frame"), std::max(0, frame - 1), [frame](Library& library, int tile) {
        Animation& frames = library.tiles[tile].animation;
        frames.erase(frames.begin() + frame);
        if (frames.size() == 1 && frames.front().tile == tile)
            frames.clear();
    });
}

void TileEditor::setLeaves(std::optional<int> leaves) {
    m_document.editLibrary(tr("Choose what a tile leaves"), [&](Library& library) {
        for (const int tile : m_tiles)
            library.tiles[tile].leaves = leaves;
    });
}

} // namespace scrollwork
