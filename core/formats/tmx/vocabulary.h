#pragma once

#include "core/formats/tmx/map.h"
#include "core/model/project.h"
#include "core/text/words.h"

/// The names that an export writes and an import reads, and the words that other people's maps use.
namespace scrollwork::tmx {

namespace key {
// Of a map. The signature marks one of our own exports.
constexpr const char* signature = "scrollwork";
constexpr const char* levelName = "levelName";
constexpr const char* levelId = "levelId";
constexpr const char* backdrop = "backdrop"; ///< Also marks the layer that draws the backdrop.
constexpr const char* screenWidth = "screenWidth";
constexpr const char* screenHeight = "screenHeight";
constexpr const char* rules = "rules";
constexpr const char* camera = "camera";
constexpr const char* classicRate = "classicRate";
constexpr const char* roomsX = "roomsX";
constexpr const char* roomsY = "roomsY";
// Of a layer.
constexpr const char* depth = "depth";
constexpr const char* order = "order";
constexpr const char* tileset = "tileset";
constexpr const char* hidden = "hiddenInEditor";
constexpr const char* uid = "uid";
constexpr const char* collides = "collidesInPlay";

// Of a tileset, a Wang set and a tile.
constexpr const char* tileCount = "tileCount";
constexpr const char* terrain = "oneTerrain";
constexpr const char* solid = "solid";
constexpr const char* sides[firstFreeBit] = {"solidTop", "solidBottom", "solidLeft", "solidRight"};
constexpr const char* leaves = "leaves";
// Of an object.
constexpr const char* facesLeft = "facesLeft";
constexpr const char* marker = "marker"; ///< Its type is a user's class, even if it matches an ObjectKind.
constexpr const char* actsAs = "actsAs";
constexpr const char* toMap = "toMap";
constexpr const char* toLevel = "toLevelId";
constexpr const char* toX = "toX";
constexpr const char* toY = "toY";
constexpr const char* event = "event";
constexpr const char* locks[] = {"lockLeft", "lockRight", "lockUp", "lockDown"};
constexpr const char* side = "side";
constexpr const char* hold = "holdFrames";
} // namespace key

constexpr const char* halfScreenType = "half-screen";

/// In the order of LayerKind.
constexpr std::string_view layerElements[] = {"layer", "objectgroup", "imagelayer", "group"};

/// An export puts this before a user's property that has the name of one of its own.
constexpr std::string_view ownPrefix = "own:";
bool isReservedKey(const std::string& name);

using Meanings = std::array<AttributeMeaning, attributeBitCount>;

/// "bit7" and so on. A map's properties "bit7.name" and "bit7.behaviour" give the bit's meaning.
std::string bitKey(int bit);

/// The tile property for a bit: its name, unless that is empty or could be taken for another's.
std::string attributeKey(const Meanings& meanings, int bit);

/// A marker called "guard (NPC)" or "(NPC)" is exported with that class.
struct MarkerLabel {
    std::string name;
    std::string type;

    static MarkerLabel of(const std::string& text);
    std::string text() const;
};

/// What an object of this class acts as.
ObjectKind kindCalled(std::string_view name);

/// Lower-case letters alone, so that "Player_Start 1" is "playerstart".
std::string wordOf(std::string_view name);

/// Whether `name` is one of the space-separated `words`, going by wordOf.
bool isOneOf(std::string_view name, std::string_view words);

/// For layers and objects that exist to be collided with.
bool namesCollision(std::string_view name);

/// These remove the property, so that only the user's own are left. They return `fallback` if it is absent or invalid.
std::string takeText(Properties& properties, const std::string& name, const std::string& fallback = {});
int takeNumber(Properties& properties, const std::string& name, int fallback, int least, int most);
bool takeFlag(Properties& properties, const std::string& name, bool fallback = false);

template <class Enum>
Enum takeChoice(Properties& properties, const std::string& name, std::span<const std::string_view> choices,
                Enum fallback) {
    const auto found = std::ranges::find(choices, takeText(properties, name));
    return found == choices.end() ? fallback : Enum(found - choices.begin());
}

} // namespace scrollwork::tmx
