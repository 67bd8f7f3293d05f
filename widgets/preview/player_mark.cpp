#include "widgets/preview/player_mark.h"

#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace scrollwork {

PlayerMark::PlayerMark(Playtest& playtest) : Overlay(&playtest), m_playtest(playtest) {
    connect(&playtest, &Playtest::frameDrawn, this, &PlayerMark::refresh);
    connect(&playtest, &Playtest::changed, this, &PlayerMark::refresh);
    connect(&playtest, &Playtest::changed, this, &PlayerMark::checkPaused);
}

void PlayerMark::checkPaused() {
    const bool paused = !m_body.empty() && m_playtest.runState() != Playtest::RunState::Running;
    const std::optional<int> frame = paused ? std::optional(m_playtest.session()->frame()) : std::nullopt;
    if (std::exchange(m_pausedFrame, frame) != frame && frame)
        emit pausedAt(m_body);
}

void PlayerMark::refresh() {
    const Scene& scene = m_playtest.scene();
    const PixelRect body =
        m_playtest.isPlaying() && scene.level == m_playtest.level() ? m_playtest.session()->playerBody() : PixelRect{};
    // The player is drawn last.
    const bool drawn = !scene.sprites.empty() && scene.sprites.back().bounds().intersects(body);
    const std::optional<SceneSprite> sprite = drawn ? std::optional(scene.sprites.back()) : std::nullopt;
    if (body == m_body && sprite == m_sprite)
        return;
    if (std::exchange(m_body, body) != body && !body.empty() && m_playtest.isTicking())
        emit moved(body);
    m_sprite = sprite;
    const PixelRect extent = sprite ? body.united(sprite->bounds()) : body;
    for (const PixelRect area : {std::exchange(m_extent, extent), extent})
        emit changedAt(area);
}

void PlayerMark::paint(QPainter& painter, const Viewport& view, PixelRect exposed) const {
    if (m_body.empty() || !m_extent.grown(m_extent.height).intersects(exposed.grown(view.tileSize)))
        return;
    if (m_sprite)
        painter.drawImage(view.toWidget(m_sprite->bounds()),
                          toQImage(*m_sprite->picture, m_playtest.colours(), 0)
                              .transformed(QTransform::fromScale(m_sprite->mirrored ? -1 : 1, 1)));
    paintOutline(painter, view.toWidget(m_body), markColour::good);
}

std::optional<Qt::CursorShape> PlayerMark::cursorAt(const Pointer& pointer) const {
    return m_body.contains(pointer.pixel) ? std::optional(Qt::OpenHandCursor) : std::nullopt;
}

bool PlayerMark::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton || !cursorAt(pointer))
        return false;
    m_feetAtPress = {m_body.centre().x, m_body.bottom()};
    m_pressedAt = pointer.pixel;
    m_wasRunning = m_playtest.runState() == Playtest::RunState::Running;
    // Suppress pausedAt(), which would scroll the canvas during the drag.
    m_pausedFrame = m_playtest.session()->frame();
    m_playtest.setPaused(true);
    return true;
}

void PlayerMark::drag(const Pointer& pointer) {
    m_playtest.movePlayer(m_feetAtPress + pointer.pixel - m_pressedAt);
}

void PlayerMark::release(const Pointer&) {
    m_playtest.setPaused(!m_wasRunning);
    emit dropped();
}

void PlayerMark::cancel() {
    m_playtest.movePlayer(m_feetAtPress);
    m_playtest.setPaused(!m_wasRunning);
}

} // namespace scrollwork
