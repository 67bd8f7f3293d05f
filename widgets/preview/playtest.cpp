#include "widgets/preview/playtest.h"

#include "core/video/still.h"

namespace scrollwork {
namespace {

constexpr double slowMotion = 0.25;

} // namespace

Playtest::Playtest(const Project& project, LevelId level, QObject* parent)
    : QObject(parent), m_project(m_flattening.flattened(project)), m_level(level),
      m_stillView(openingView(project, project.levels[level])), m_renderer(m_project) {
    connect(&m_clock, &FrameClock::due, this, &Playtest::runFrames);
    connect(&m_keys, &GameKeys::heldChanged, this, [this] { setRunState(m_runState); });
    connect(&m_keys, &GameKeys::played, this, [this] {
        m_script.clear();
        if (m_runState == RunState::Waiting)
            setRunState(RunState::Running);
    });
    draw();
}

void Playtest::setProject(const Project& project) {
    m_project = m_flattening.flattened(project);
    m_edited = true;
    if (!project.levels.contains(m_level))
        m_level = project.levels[0].id;
    if (isPlaying())
        m_session->setProject(m_project);
    updateClock();
    if (!isTicking())
        draw();
}

void Playtest::replaceProject(const Project& project, LevelId level) {
    m_runState = RunState::Stopped;
    m_session.reset();
    m_level = level;
    setProject(project);
    setLevel(level);
}

void Playtest::setLevel(LevelId level) {
    m_level = level;
    m_stillView = openingView(m_project, m_project.levels[level]);
    if (!isPlaying())
        draw();
    emit changed();
}

void Playtest::follow(PixelPos spot) {
    const PixelPos view = viewFollowing(m_project, m_project.levels[m_level], m_stillView, spot);
    if (std::exchange(m_stillView, view) != view && !isPlaying())
        draw();
}

void Playtest::play(std::optional<PixelPos> from, std::vector<Input> script) {
    m_session = std::make_unique<PlaySession>(m_project, m_level, from);
    m_script = std::move(script);
    m_keys.take();
    setRunState(RunState::Running);
    draw();
}

void Playtest::setPaused(bool paused) {
    if (isPlaying())
        setRunState(paused ? RunState::Paused : RunState::Running);
}

void Playtest::step() {
    if (!isPlaying())
        return;
    advance();
    setRunState(RunState::Paused);
}

void Playtest::seek(int frame) {
    if (!isPlaying())
        return;
    m_session->seek(frame);
    draw();
    setRunState(m_runState == RunState::Paused ? RunState::Paused : RunState::Waiting);
}

void Playtest::movePlayer(PixelPos feet) {
    if (!isPlaying())
        return;
    m_script.clear();
    m_session->movePlayer(feet);
    draw();
    setRunState(m_runState);
}

void Playtest::setSlow(bool slow) {
    m_slow = slow;
    updateClock();
}

void Playtest::setShownBy(const QObject* viewer, bool shown) {
    if (shown)
        m_viewers.insert(viewer);
    else
        m_viewers.remove(viewer);
    updateClock();
}

void Playtest::setRunState(RunState runState) {
    const bool stopping = std::exchange(m_runState, runState) != runState && runState == RunState::Stopped;
    if (stopping && m_scene.level == m_level)
        m_stillView = m_scene.camera.view(m_project.tileSize);
    updateClock();
    if (stopping)
        draw();
    emit changed();
}

void Playtest::updateClock() {
    const bool moving = isRewinding() || (m_runState == RunState::Running && !m_session->status().finished);
    const bool wasTicking = isTicking();
    m_clock.setRate(moving && !m_viewers.empty() ? m_session->framesPerSecond() * (m_slow ? slowMotion : 1) : 0);
    // The clock stopped before its next tick could draw a pending edit.
    if (wasTicking && !isTicking() && m_edited)
        draw();
}

void Playtest::runFrames(int count) {
    for (; count > 0 && isTicking(); --count) {
        if (isRewinding()) {
            m_session->seek(m_session->frame() - 1);
            draw();
        } else {
            advance();
        }
    }
}

void Playtest::advance() {
    const Input played = m_keys.take();
    const std::size_t frame = m_session->frame();
    m_session->step(frame < m_script.size() ? m_script[frame] : played);
    draw();
    if (frame + 1 == m_script.size() || m_session->status().finished)
        setRunState(RunState::Waiting);
}

void Playtest::draw() {
    const LevelId before = m_scene.level;
    m_scene = isPlaying() ? m_session->scene() : stillScene(m_project, m_project.levels[m_level], m_stillView);
    if (m_edited)
        m_renderer.setProject(m_project);
    if (std::exchange(m_edited, false) || m_scene.level != before)
        m_colours = shownColours(m_project, m_project.levels[m_scene.level]);
    m_renderer.draw(m_scene);
    emit frameDrawn();
}

} // namespace scrollwork
