#pragma once

#include "widgets/preview/playtest.h"
#include "widgets/view/overlay.h"

namespace scrollwork {

/// The player on the canvas, who can be picked up and put down elsewhere. The game waits meanwhile.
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
    void putDown();
    /// He has moved to `area` in a running game.
    void ran(scrollwork::PixelRect area);
    /// A pause, a step or a scrub has left him in `area`, which is what the user will want to work on.
    void cameToRest(scrollwork::PixelRect area);

private:
    void refresh();
    void noticeRest();

    Playtest& m_playtest;
    PixelRect m_body; ///< Empty unless he is in the open level.
    std::optional<SceneSprite> m_sprite;
    PixelRect m_extent;

    std::optional<int> m_restFrame;

    PixelPos m_liftedFrom;
    PixelPos m_pressedAt;
    bool m_wasRunning = false;
};

} // namespace scrollwork
