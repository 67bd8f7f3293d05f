#pragma once

#include "widgets/art/pixels/pixel_editor.h"
#include "widgets/document/brush.h"

class QSpinBox;
class QToolButton;

namespace scrollwork {

/// Edits the brush's tiles as one picture, with their animation and what they leave when broken.
class TileEditor : public PixelEditor {
    Q_OBJECT

public:
    /// `extraTools` get buttons beside the tools.
    TileEditor(Document& document, Brush& brush, PenSettings& pen, const QList<QAction*>& extraTools);

protected:
    void refresh() override;
    void replaceEverywhere(Project& project, Pixel from, Pixel to) const override;

private:
    using Animation = std::vector<AnimationFrame>;

    QWidget* makeLeavesRow();
    QList<QWidget*> makeFrameControls();

    /// The tile whose animation is listed: the block's first animated tile, or else its first tile.
    std::optional<int> leadingTile() const;
    Animation animation() const;
    int currentFrame() const;
    /// The block as it looks during one frame of the leading tile's animation.
    Grid blockAt(int frame) const;
    void showPicture();
    void showAnimation();
    void showLeaves();

    /// Changes each of the block's tiles that has as many frames as the leading one, so that they stay in step.
    void editAnimations(const QString& label, int frameAfter, const std::function<void(Library&, int tile)>& change);
    void addCopiedFrame();
    void addChosenFrame();
    void deleteFrame();
    void setLeaves(std::optional<int> leaves);

    Brush& m_brush;
    Grid m_block;
    LibraryId m_library;
    std::vector<int> m_tiles;
    std::optional<int> m_frame; ///< Empty until the user chooses a frame; the brush's own tiles are shown then.
    QSpinBox* m_duration;
    QToolButton* m_leaves = nullptr;
    QAction* m_leaveNothing = nullptr;
    QAction* m_inTurn = nullptr;
    QList<QAction*> m_needTile;
    QList<QAction*> m_needFrames;
};

} // namespace scrollwork
