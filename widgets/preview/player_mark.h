#pragma once

#include "widgets/preview/playtest.h"
#include "widgets/view/overlay.h"

namespace scrollwork {

/// Draws the player on the canvas and lets the user drag him elsewhere. The game pauses during the drag.
class PlayerMark : public Overlay {
    Q_OBJECT

public:
    explicit PlayerMark(Playtest& playtest);

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;
    std::optional<Qt::CursorShape> cursorAt(const Pointer& pointer) const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;

signals:
    void dropped();
    /// The player has moved to `area` in a running game.
    void moved(scrollwork::PixelRect area);
    /// A pause, a step or a scrub has left the player in `area`.
    void pausedAt(scrollwork::PixelRect area);

private:
    void refresh();
    void checkPaused();

    Playtest& m_playtest;
    PixelRect m_body; ///< Empty unless he is in the open level.
    std::optional<SceneSprite> m_sprite;
    PixelRect m_extent;

    std::optional<int> m_pausedFrame;

    PixelPos m_feetAtPress;
    PixelPos m_pressedAt;
    bool m_wasRunning = false;
};

} // namespace scrollwork
