#pragma once

#include "core/flatten/flatten.h"
#include "core/play/session.h"
#include "core/video/renderer.h"
#include "widgets/preview/frame_clock.h"
#include "widgets/preview/game_keys.h"

#include <QSet>

namespace scrollwork {

/// What the preview shows: a still of the spot being edited, or a game running in real time. It holds a copy of the
/// project and nothing that could change the original.
class Playtest : public QObject {
    Q_OBJECT

public:
    enum class RunState : std::uint8_t {
        Stopped,
        Running,
        Paused,
        Waiting, ///< After a scrub or a replay: paused until the user plays a key.
    };

    Playtest(const Project& project, LevelId level, QObject* parent = nullptr);

    /// Applies an edit, which shows on the next frame.
    void setProject(const Project& project);
    /// Switches to another project, discarding the game and its trail.
    void replaceProject(const Project& project, LevelId level);
    /// Flattened for its target.
    const Project& project() const { return m_project; }

    /// The level that the still shows and that play() begins in.
    void setLevel(LevelId level);
    LevelId level() const { return m_level; }
    void follow(PixelPos spot);
    PixelPos stillCentre() const { return PixelRect::at(m_stillView, m_project.screen).centre(); }

    /// From the level's start, or with the player's feet at `from`. A `script` plays in place of the keys.
    void play(std::optional<PixelPos> from = std::nullopt, std::vector<Input> script = {});
    /// Plays `inputs` from the level's start. A game key takes over.
    void watch(std::vector<Input> inputs) { play(std::nullopt, std::move(inputs)); }
    void stop() { setRunState(RunState::Stopped); }
    /// These four do nothing while stopped.
    void setPaused(bool paused);
    void step();
    void seek(int frame);
    void movePlayer(PixelPos feet);
    void setSlow(bool slow);

    /// Time passes only while some widget shows the game.
    void setShownBy(const QObject* viewer, bool shown);

    RunState runState() const { return m_runState; }
    bool isPlaying() const { return m_runState != RunState::Stopped; }
    bool isRewinding() const { return isPlaying() && m_keys.isHeld(Control::Rewind); }
    bool isWatching() const { return isPlaying() && !m_script.empty(); }
    bool isTicking() const { return m_clock.isRunning(); }

    /// The current run or, once stopped, the last one. Null before the first.
    const PlaySession* session() const { return m_session.get(); }
    GameKeys& keys() { return m_keys; }
    const Scene& scene() const { return m_scene; }
    const Renderer& renderer() const { return m_renderer; }
    const Colours& colours() const { return m_colours; }

signals:
    void frameDrawn();
    /// The run state, the session or its current frame changed, other than by normal play.
    void changed();

private:
    void setRunState(RunState runState);
    void updateClock();
    void runFrames(int count);
    void advance();
    void draw();

    FlattenCache m_flattening;
    Project m_project;
    LevelId m_level;
    PixelPos m_stillView;
    std::unique_ptr<PlaySession> m_session;
    std::vector<Input> m_script;
    RunState m_runState = RunState::Stopped;
    bool m_slow = false;
    QSet<const QObject*> m_viewers;
    GameKeys m_keys{this};
    FrameClock m_clock{this};

    Renderer m_renderer;
    bool m_edited = true; ///< Since the last frame was drawn.
    Scene m_scene;
    Colours m_colours;
};

} // namespace scrollwork
