#pragma once

#include "core/base/camera.h"
#include "core/game/bits.h"
#include "core/game/player.h"

#include <type_traits>

namespace scrollwork::game {

constexpr int maxActiveEnemies = 32;
/// Enemies past this many in one level never appear.
constexpr int maxLevelEnemies = 4096;
constexpr int maxBullets = 10;
constexpr int fullLives = 3;
constexpr int hitsPerLife = 8; ///< Under the classic rules.
constexpr int enemyScore = 100;
constexpr int collectableScore = 10;

using Events = Bits<maxEvent + 1>;

/// A camera cut scene, which pauses the rest of the game.
struct Pan {
    enum class Phase : int { None, Out, Hold, Back };

    Phase phase = Phase::None;
    int action = 0; ///< In Stage::events.
    int holdFrames = 0;
    PixelPos home;
    Events waiting; ///< Events whose pans are still to come.
};

struct Enemy {
    enum class Phase : std::uint8_t { Absent, Alive, Dying, Points };

    FinePos foot;           ///< As the player's.
    std::int16_t speed = 0; ///< Fine pixels a frame downwards; under the classic rules, pixels a step forwards.
    std::int16_t timer = 0;
    std::int16_t spawnIndex = 0; ///< In Stage::enemies.
    std::int16_t index = 0;      ///< Of the frame that shows.
    Phase phase = Phase::Absent;
    ObjectKind kind = ObjectKind::Walker;
    bool facesLeft = false;
    bool goesUp = false; ///< Top-down hoppers only.

    int facing() const { return facesLeft ? -1 : 1; }
    Role role() const {
        if (phase == Phase::Alive)
            return kind == ObjectKind::Hopper ? Role::Hopper : Role::Walker;
        if (phase == Phase::Dying)
            return kind == ObjectKind::Hopper ? Role::HopperDead : Role::WalkerDead;
        return Role::Points;
    }
    void become(Phase next) {
        phase = next;
        timer = 0;
        index = 0;
    }
};

struct Bullet {
    FinePos at;
    FinePos speed; ///< Zero in an unused slot.

    bool active() const { return speed != FinePos{}; }
};

/// Player state that is only visual.
struct AnimationState {
    int walkFrames = 0; ///< Frames of moving since he last stood still.
    int idleTicks = 0;  ///< Since an idle face came or went.
    int idleLimit = 0;
    int face = 0; ///< 0 is neutral.
    std::uint32_t seed = 1994;
};

struct PlayerStats {
    int score = 0;
    int lives = fullLives;
    int hits = 0;
    int collected = 0;
    int deaths = 0;

    void loseLife() { lives = lives > 1 ? lives - 1 : fullLives; }
    bool operator==(const PlayerStats&) const = default;
};

/// A whole game at one moment. It has no pointers and no padding, so its bytes can be copied, compared and hashed.
struct State {
    std::uint32_t frame = 0;
    LevelKey level = 0;
    Player player;
    Camera camera;
    AnimationState animation;
    PlayerStats stats;

    PixelPos checkpoint; ///< The respawn point, if `hasCheckpoint`.
    int spawnCount = 0;  ///< How often the player has been spawned or teleported.
    int dyingFrames = 0;
    int flashPhases = 0; ///< While above 0, enemies do no harm.
    int flashTimer = 0;
    bool hasCheckpoint = false;
    bool finished = false;

    /// What the stage was like, so that `reconcile` can tell what an edit has changed.
    RuleSet ruleSet = RuleSet::Platformer;
    std::uint8_t tileSize = 0;
    CellSize levelSize;
    std::uint32_t enemyHash = 0;

    Events fired;
    Pan pan;
    Bullet bullets[maxBullets];
    Enemy enemies[maxActiveEnemies];
    Bits<maxLevelEnemies> spawned; ///< Which of Stage::enemies are active or dead.
    DestroyedBlocks destroyed;

    /// Whether the next step will ignore its input.
    bool waits() const { return finished || dyingFrames > 0 || pan.phase != Pan::Phase::None; }
};

static_assert(sizeof(Player) == 32);
static_assert(std::is_trivially_copyable_v<State> && std::has_unique_object_representations_v<State>);

} // namespace scrollwork::game
