#include "widgets/art/sprites/sprite_editor.h"

#include "core/art/palette_edits.h"
#include "core/art/sprite_edits.h"
#include "widgets/controls/name_list.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/painter/object_looks.h"

#include <QAction>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace scrollwork {
namespace {

QWidget* labelledRow(const QString& text, QWidget* field) {
    auto* label = new QLabel(text);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(SpriteEditor::tr("Role")));
    return widgetRow({label, field});
}

} // namespace

SpriteEditor::SpriteEditor(Document& document, PenSettings& pen, const QList<QAction*>& extraTools)
    : PixelEditor(document, pen, Kind::Sprites), m_lists(nameBox(tr("Sprite list"))),
      m_sets(nameBox(tr("This level's sprite set"))), m_role(nameBox(tr("This frame's role"))),
      m_rate(numberBox(1, 60, 9, tr(" a second"))) {
    for (int role = 0; role < roleCount; ++role)
        m_role->addItem(nameOf(Role(role)));
    layOut(
        {labelledRow(tr("Set"), makeSetRow()), labelledRow(tr("List"), makeListRow()), labelledRow(tr("Role"), m_role)},
        makeFrameControls(), extraTools);

    connect(m_role, &QComboBox::activated, this, [this](int role) {
        editFrame(tr("Choose role"), [role](SpriteFrame& frame) { frame.role = Role(role); });
    });
    connect(m_frames, &ThumbnailList::chosen, this, [this](int frame) { open(m_list, frame); });
    connect(m_frames, &ThumbnailList::moved, this, [this](int from, int to) {
        editFrames(tr("Move frame"), to, [=](Frames& frames) { moveElement(frames, from, to); });
    });
}

QList<QWidget*> SpriteEditor::makeFrameControls() {
    m_rate->setAccessibleName(tr("Playback speed"));
    m_rate->setToolTip(tr("Frames a second in this panel's playback"));
    QAction* copied =
        addCommand("pixels.duplicateFrame", tr("Duplicate Frame"), "duplicate", "N", [this] { addFrame(true); });
    QAction* blank =
        addCommand("pixels.addFrame", tr("New Blank Frame"), "add", "Shift+N", [this] { addFrame(false); });
    QAction* remove = addCommand("pixels.deleteFrame", tr("Delete Frame"), "delete", "Shift+Del", [this] {
        editFrames(tr("Delete frame"), m_frame, [this](Frames& frames) { frames.erase(frames.begin() + m_frame); });
    });
    QList<QAction*> shapes = shapeCommands();
    shapes << addCommand("pixels.continueEachRole", tr("&Continue Each Role over the Frames That Have None"), {}, {},
                         [this] {
                             editFrames(tr("Continue roles"), m_frame, [](Frames& frames) {
                                 for (std::size_t index = 1; index < frames.size(); ++index)
                                     if (frames[index].role == Role::None)
                                         frames[index].role = frames[index - 1].role;
                             });
                         });
    m_needFrame << copied << remove << shapes;
    return {widgetRow({toolButton(copied), toolButton(blank), toolButton(remove), toolButton(m_play),
                       menuButton(tr("More frame commands"), shapes)},
                      1),
            m_rate};
}

QList<QAction*> SpriteEditor::shapeCommands() {
    const auto addForDrawnPart = [this](const QString& id, const QString& text, const QString& label,
                                        void (*change)(SpriteFrame&, PixelRect)) {
        return addCommand(id, text, {}, {}, [=, this] {
            if (const PixelRect drawn = drawnPart(*frame().pixels); !drawn.empty())
                editFrame(label, [&](SpriteFrame& edited) { change(edited, drawn); });
        });
    };
    return {addCommand("pixels.frameSize", tr("Frame &Size…"), {}, {}, [this] { resizeFrames(); }),
            addForDrawnPart("pixels.trimFramePixels", tr("&Trim Frame to Its Pixels"), tr("Trim frame"), reframeSprite),
            addForDrawnPart("pixels.fitBoxPixels", tr("&Fit Box to the Pixels"), tr("Fit box"), setBody),
            addCommand("pixels.shareBox", tr("Give This &Box to All Frames of This Role"), {}, {}, [this] {
                const std::vector<int> loop = framesLoopingWith(*list(), m_frame);
                editFrames(tr("Share box"), m_frame, [&](Frames& frames) {
                    const SpriteFrame model = frames[m_frame];
                    for (const int index : loop) {
                        const PixelRect picture = frames[index].pixels->bounds();
                        const PixelPos shift = areaAroundFeet(picture.size(), model.pixels->size()).corner();
                        setBody(frames[index], bodyOf(model).moved(shift).intersected(picture));
                    }
                });
            })};
}

void SpriteEditor::open(SpriteListId list, int frame) {
    m_canvas->cancelAndDeselect();
    m_list = list;
    m_frame = frame;
    refresh();
}

void SpriteEditor::refresh() {
    const Project& project = m_document.project();
    const SpriteSet* set = project.spriteSets.find(m_document.level().sprites);
    const bool setHasOthers = set && !set->lists.empty() && std::ranges::count(set->lists, m_list) == 0;
    const bool otherLevel = std::exchange(m_level, m_document.levelId()) != m_document.levelId();
    if (setHasOthers && (otherLevel || !list()))
        return open(set->lists.front(), 0);
    if (!list() && !project.spriteLists.empty())
        return open(project.spriteLists[0].id, 0);

    const int count = list() ? int(list()->frames.size()) : 0;
    m_frame = std::clamp(m_frame, 0, std::max(0, count - 1));
    showLists();
    for (QAction* action : std::as_const(m_needFrame))
        action->setEnabled(count > 0);
    m_role->setEnabled(count > 0);
    if (count > 0)
        return showFrames(*list());

    m_frames->setImages({}, {}, -1);
    m_player->setImages({}, {}, 0, backdrop());
    showImage({.hint = tr("No frames yet. Press + for a blank one, or use the menu beside List to start from the "
                          "stand-in figures or import a sheet.")},
              {});
}

void SpriteEditor::showFrames(const SpriteList& list) {
    const std::vector<int> loop = framesLoopingWith(list, m_frame);
    const int count = int(loop.size());
    const int place = int(std::ranges::find(loop, m_frame) - loop.begin());
    const auto pixelsOfFrame = [frames = list.frames](int index) { return *frames[index].pixels; };
    const auto pixelsInLoop = [=](int step) { return pixelsOfFrame(loop[floorMod(step, count)]); };
    const auto frameIn = [id = m_list, index = m_frame](Project& project) -> SpriteFrame& {
        return project.spriteLists.edit(id).frames[index];
    };

    EditedImage image{.picture = *frame().pixels,
                      .transparent = 0,
                      .store =
                          [frameIn](Project& project, const Image& picture) {
                              SpriteFrame& edited = frameIn(project);
                              const bool reshaped = edited.pixels->size() != picture.size();
                              edited.pixels = picture;
                              if (reshaped)
                                  setBody(edited, drawnPart(picture));
                          },
                      .mayChangeShape = true,
                      .box = bodyOf(frame()),
                      .setBox = [frameIn](Project& project, PixelRect box) { setBody(frameIn(project), box); },
                      .hint = tr("This frame has no pixels. Give it a size in the menu beside the frames."),
                      .name = tr("sprite")};
    // A pose with no loop of its own is best compared with the frame before it.
    if (count > 1 || m_frame > 0)
        image.previous = count > 1 ? pixelsInLoop(place - 1) : pixelsOfFrame(m_frame - 1);
    if (count > 2)
        image.next = pixelsInLoop(place + 1);
    const PixelSize size = image.picture.size();
    showImage(std::move(image), tr("Frame %1 · %2 × %3").arg(m_frame + 1).arg(size.width).arg(size.height));

    QStringList captions;
    for (const SpriteFrame& each : list.frames)
        captions << nameOf(each.role);
    const Colours colours = m_document.colours();
    m_frames->setImages({int(list.frames.size()), pixelsOfFrame, colours, 0}, captions, m_frame);
    m_player->setImages(
        {count, pixelsInLoop, colours, 0}, [this](int) { return 1000 / m_rate->value(); }, place, backdrop());
    m_role->setCurrentIndex(int(frame().role));
}

void SpriteEditor::replaceEverywhere(Project& project, Pixel from, Pixel to) const {
    if (list())
        replaceColour(project.spriteLists.edit(m_list).frames, from, to);
}

void SpriteEditor::editFrames(const QString& label, int frameAfter, const std::function<void(Frames&)>& change) {
    m_document.edit(label, [&](Project& project) { change(project.spriteLists.edit(m_list).frames); });
    open(m_list, frameAfter);
}

void SpriteEditor::editFrame(const QString& label, const std::function<void(SpriteFrame&)>& change) {
    editFrames(label, m_frame, [&](Frames& frames) { change(frames[m_frame]); });
}

void SpriteEditor::addFrame(bool copied) {
    const int tileSize = m_document.project().tileSize;
    SpriteFrame added{.pixels = Image({tileSize, 2 * tileSize}), .role = Role::Stand};
    if (!list())
        return addList({.name = tr("Sprites").toStdString(), .frames = {added}});
    if (std::ssize(list()->frames) >= maxListFrames)
        return emit m_document.notice(tr("A list holds at most %n frame(s).", nullptr, maxListFrames));

    const int place = list()->frames.empty() ? 0 : m_frame + 1;
    if (place > 0)
        added = frame();
    if (!copied)
        added.pixels = Image(added.pixels->size());
    editFrames(tr("Add frame"), place, [&](Frames& frames) { frames.insert(frames.begin() + place, added); });
}

void SpriteEditor::resizeFrames() {
    FormDialog dialog(tr("Frame Size"), this);
    const auto* width = dialog.addRow(tr("&Width"), numberBox(1, maxSpriteSide, frame().pixels->width(), tr(" px")));
    const auto* height = dialog.addRow(tr("&Height"), numberBox(1, maxSpriteSide, frame().pixels->height(), tr(" px")));
    auto* scope = dialog.addRow(tr("&For"), new QComboBox);
    scope->addItems({tr("This frame"), tr("All frames of this role"), tr("The whole list")});
    dialog.execAsEdit(m_document, [&](Project& project) {
        Frames& frames = project.spriteLists.edit(m_list).frames;
        for (int index = 0; index < std::ssize(frames); ++index) {
            const bool within[] = {index == m_frame, frames[index].role == frames[m_frame].role, true};
            if (within[scope->currentIndex()])
                reframeSprite(frames[index],
                              areaAroundFeet(frames[index].pixels->size(), {width->value(), height->value()}));
        }
    });
}

} // namespace scrollwork
