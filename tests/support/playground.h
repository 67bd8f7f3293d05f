#pragma once

#include "core/formats/keys.h"
#include "core/play/session.h"
#include "tests/support/text_grid.h"

#include <ostream>
#include <random>

namespace scrollwork {

template <class Unit>
void PrintTo(Point<Unit> point, std::ostream* stream) {
    *stream << '(' << point.x << ", " << point.y << ')';
}

} // namespace scrollwork

namespace scrollwork::test {

struct PlayTile {
    char letter;
    Attributes solid;
    Behaviour behaviour = Behaviour::None;
    char leaves = '.';
};

constexpr PlayTile playTiles[] = {
    {'#', solidSides},
    {'=', solidTop},
    {'_', solidBottom},
    {'[', solidLeft},
    {']', solidRight},
    {'^', 0, Behaviour::Hazard},
    {'L', solidSides, Behaviour::Hazard},
    {'B', solidSides, Behaviour::Breakable},
    {'C', solidSides, Behaviour::Breakable, 'o'},
    {'o', 0, Behaviour::Collectable},
    {'O', 0, Behaviour::Collectable, '#'},
    {'E', 0, Behaviour::Exit},
    {'H', 0, Behaviour::Ladder},
    {'I', solidSides, Behaviour::Ice},
    {'J', solidSides, Behaviour::Spring},
    {'<', solidSides, Behaviour::ConveyorLeft},
    {'>', solidSides, Behaviour::ConveyorRight},
    {'F', solidSides, Behaviour::FalseWall},
};

/// Empty for a letter that is not in playTiles.
inline Cell playCell(char letter) {
    const PlayTile* tile = std::ranges::find(playTiles, letter, &PlayTile::letter);
    return tile == std::end(playTiles) ? Cell() : Cell(int(tile - playTiles));
}

/// Paints the first layer. Besides the tiles, S is a start, K a checkpoint, X an exit, w a walker and h a hopper.
inline void paint(Level& level, const TextGrid& rows, int tileSize) {
    constexpr std::string_view objectLetters = "SKwhX";
    level.objects = {};
    for (Layer& layer : level.layers)
        layer.cells = Grid({int(rows.front().size()), int(rows.size())});
    forEachPoint(level.bounds(), [&](CellPos at) {
        const char letter = rows[at.y].at(at.x);
        if (const std::size_t kind = objectLetters.find(letter); kind != std::string_view::npos)
            level.objects.append({ObjectKind(kind), pixelsOf(CellRect::at(at), tileSize)});
        else if (letter != '.')
            level.layers[0].cells.set(at, playCell(letter));
    });
}

/// Plain blocks for all roles: three quarters of a tile square, or 32 x 40 under the classic rules.
inline SpriteList blockSprites(const Project& project) {
    const int side = project.tileSize * 3 / 4;
    const Shared<Image> block(
        Image(project.rules.set == RuleSet::Classic ? PixelSize{32, 40} : PixelSize{side, side}, 99));
    SpriteList list{.name = "Blocks", .palette = project.palettes[0].id};
    for (const Role role : classicRoles)
        list.frames.push_back({role == Role::Bullet ? Image({4, 2}, 98) : block, role, block->bounds()});
    for (int role = int(Role::Climb); role < roleCount; ++role)
        list.frames.push_back({block, Role(role), block->bounds()});
    return list;
}

inline Project playground(const TextGrid& rows, RuleSet set = RuleSet::Platformer, int tileSize = 16) {
    Project project = projectOf({"."}, tileSize);
    project.rules.set = set;
    for (const PlayTile& kind : playTiles) {
        Tile& tile = project.libraries.edit(0).tiles[playCell(kind.letter).tile()];
        tile.attributes = kind.solid;
        if (kind.leaves != '.')
            tile.leaves = playCell(kind.leaves).tile();
        if (kind.behaviour != Behaviour::None) {
            const int bit = attributeBitCount - int(kind.behaviour);
            tile.attributes |= attributeBit(bit);
            project.attributes.edit()[bit].behaviour = kind.behaviour;
        }
    }
    const SpriteListId list = add(project, blockSprites(project));
    const SpriteSetId sprites = add(project, SpriteSet{.name = "Cast", .lists = {list}});
    project.levels.edit(0).sprites = sprites;
    paint(project.levels.edit(0), rows, tileSize);
    return project;
}

inline LevelId addLevel(Project& project, const TextGrid& rows) {
    Level level = project.levels[0];
    paint(level, rows, project.tileSize);
    return add(project, level);
}

/// Empty rows, and from `floorRow` down rows of `floor`.
inline TextGrid plain(CellSize size, int floorRow, char floor = '#') {
    TextGrid rows(size.height, std::string(size.width, '.'));
    std::fill(rows.begin() + floorRow, rows.end(), std::string(size.width, floor));
    return rows;
}

inline void fill(TextGrid& rows, CellRect area, char letter) {
    forEachPoint(area, [&](CellPos at) { rows.at(at.y).at(at.x) = letter; });
}

inline void setCell(Project& project, CellPos at, char letter) {
    project.levels.edit(0).layers[0].cells.set(at, playCell(letter));
}

/// The lines of a KEYS file, with commas between them.
inline std::vector<Input> inputsOf(std::string script) {
    std::ranges::replace(script, ',', '\n');
    return decodeKeys({"script", Bytes(script.begin(), script.end())});
}

inline int between(std::mt19937& random, int least, int most) {
    return least + int(random() % (most - least + 1));
}

inline Rules randomRules(std::mt19937& random, RuleSet set) {
    Rules rules{.set = set};
    for (const RuleRange range : ruleRanges)
        rules.*range.field = between(random, range.least, range.most);
    return rules;
}

/// Keys that are held for a while, as a person holds them.
inline std::vector<Input> randomInputs(std::mt19937& random, int frames) {
    std::vector<Input> inputs;
    while (int(inputs.size()) < frames) {
        const Input input{std::uint8_t(random() % (1 << keyCount))};
        inputs.insert(inputs.end(), 1 + random() % 40, input);
    }
    inputs.resize(frames);
    return inputs;
}

/// A session of the first level, with short ways to drive it.
class Game : public PlaySession {
public:
    explicit Game(const Project& project, std::optional<PixelPos> start = {})
        : PlaySession(project, project.levels[0].id, start) {}

    Game& play(const std::vector<Input>& inputs) {
        for (const Input input : inputs)
            step(input);
        return *this;
    }
    Game& play(const std::string& script) { return play(inputsOf(script)); }

    /// What `measure` gives after each frame.
    template <class Measure>
    auto watch(const std::string& script, Measure measure) {
        std::vector<decltype(measure(*this))> values;
        for (const Input input : inputsOf(script)) {
            step(input);
            values.push_back(measure(*this));
        }
        return values;
    }

    /// Holds the keys while the player's action is `action`, and gives the number of frames that took.
    int holdWhile(std::string_view action, const std::string& keys) {
        int frames = 0;
        for (const Input input = inputsOf("1 " + keys).front(); playerAction() == action && frames < 5000; ++frames)
            step(input);
        return frames;
    }

    PixelPos feet() const { return game::feetOf(playerBody()); }
    PixelPos view() const { return state().camera.view(project().tileSize); }
    /// The highest that the feet come while the script plays.
    int peak(const std::string& script) {
        return std::ranges::min(watch(script, [](const Game& game) { return game.feet().y; }));
    }
};

} // namespace scrollwork::test
