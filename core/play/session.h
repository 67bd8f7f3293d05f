#pragma once

#include "core/base/input.h"
#include "core/model/project.h"
#include "core/play/timeline.h"
#include "core/play/trail.h"
#include "core/video/scene.h"

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace scrollwork {

class ProjectWorld;

struct PlayStatus {
    int score = 0;
    int lives = 0;
    int collected = 0;
    int deaths = 0;
    int blocksUsed = 0;
    int blockCapacity = 0;
    int blockBytes = 0;
    bool blocksFull = false; ///< Nothing more can be broken or collected.
    bool finished = false;

    bool operator==(const PlayStatus&) const = default;
};

/// A playtest of a project that may be edited while it runs. It never changes the project. A pixel given for the player
/// is the middle of his feet. A session and its copies belong to one thread.
class PlaySession {
public:
    /// With `start` he begins there, and returns there after a death, instead of at the level's start.
    PlaySession(const Project& project, LevelId level, std::optional<PixelPos> start = {});

    /// Cheap enough for every brush stroke. If the level has gone, play goes on in the first one.
    void setProject(const Project& project);
    const Project& project() const;

    /// Plays one frame. After a seek, this forgets the frames that came later.
    void step(Input input);
    int framesPerSecond() const;

    /// The steps since the start. seek() reaches firstFrame() to lastFrame(), ten minutes at most.
    int frame() const { return m_timeline.frame(); }
    int firstFrame() const { return m_timeline.firstFrame(); }
    int lastFrame() const { return m_timeline.lastFrame(); }
    /// Goes to the nearest recorded frame, as it was played. Play continues from there in the current project.
    void seek(int frame);

    void movePlayer(PixelPos feet);
    /// Restarts the session, with every block restored.
    void restart();

    LevelId level() const { return {m_state.level}; }
    PixelRect playerBody() const;
    /// The body's bottom-left pixel, which is the position that docs/rules.md uses.
    PixelPos playerPosition() const;
    /// A lower-case word, such as "run", "jump" or "dead".
    std::string_view playerAction() const;
    PlayStatus status() const;
    Scene scene() const;

    /// One input for each frame up to this one.
    std::vector<Input> replay() const { return {m_inputs.begin(), m_inputs.begin() + frame()}; }
    /// Whether replay(), played from the start of firstLevel() in the current project, reproduces this state. A custom
    /// start, a move or an edit can prevent that. It checks by replaying.
    bool replayIsExact() const;
    LevelId firstLevel() const;

    /// Up to this frame.
    Trail trail(LevelId level) const { return m_trail.trail(level, frame()); }

    const game::State& state() const { return m_state; }
    /// Equal for equal states.
    std::uint64_t stateHash() const;

private:
    const game::Stage& stage() const;
    void fitStateToProject();
    void unpackDestroyedCells();
    void recordTrailPoint();

    std::shared_ptr<const ProjectWorld> m_world;
    LevelId m_firstLevel;
    std::optional<PixelPos> m_start;
    game::State m_state;
    Timeline m_timeline;
    TrailRecorder m_trail;
    std::vector<Input> m_inputs;
    /// Kept from frame to frame, since unpacking the list takes longer than a frame does.
    std::vector<DestroyedCell> m_destroyedCells;
};

} // namespace scrollwork
