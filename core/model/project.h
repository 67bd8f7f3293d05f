#pragma once

#include "core/base/rules.h"
#include "core/model/dos_origin.h"
#include "core/model/level.h"
#include "core/model/object_type.h"

#include <array>
#include <string>
#include <tuple>
#include <vector>

namespace scrollwork {

constexpr int minTileSize = 8;
constexpr int maxTileSize = 128;
constexpr int minScreenSide = 64;
constexpr int maxScreenSide = 1920;

/// The name and behaviour of one attribute bit. Bits below firstFreeBit keep the defaults.
struct AttributeMeaning {
    std::string name;
    Behaviour behaviour = Behaviour::None;
    ForeignFields foreign;

    bool operator==(const AttributeMeaning&) const = default;
};

struct SavedStamp {
    std::string name;
    int key = 0; ///< The digit, 1 to 9, that recalls it; 0 for none.
    LibraryId library;
    Grid cells;
    ForeignFields foreign;

    bool operator==(const SavedStamp&) const = default;
};

/// Everything that the user has made, as a value that is cheap to copy. It has at least one level, and every id in it
/// that is not 0 names something in it.
struct Project {
    Target target = Target::Free;
    int tileSize = 16;
    PixelSize screen{320, 200};
    WithForeign<Rules> rules;
    Shared<std::array<AttributeMeaning, attributeBitCount>> attributes;
    Catalogue<Palette> palettes;
    Catalogue<Library> libraries;
    Catalogue<SpriteList> spriteLists;
    Catalogue<SpriteSet> spriteSets;
    Catalogue<Level> levels;
    Shared<std::vector<SavedStamp>> stamps;
    Shared<DosOrigin> dosOrigin;
    Shared<ForeignFields> foreign;
    TypeCatalogue types;
    Catalogue<EnumType> enums;
    Shared<Fields> properties;

    bool operator==(const Project&) const = default;
};

/// For `add`: a value above every id in the project that was counted up.
int nextCountedId(const Project& project);

template <class T>
Catalogue<T>& catalogueOf(Project& project) {
    return std::get<Catalogue<T>&>(
        std::tie(project.palettes, project.libraries, project.spriteLists, project.spriteSets, project.levels));
}

/// For building a project: appends a palette, library, sprite list, sprite set or level under the next id.
template <class T>
Id<T> add(Project& project, T item) {
    const Id<T> id = item.id = {nextCountedId(project)};
    catalogueOf<T>(project).append(std::move(item));
    return id;
}

/// For a user's edit: the same under a random id, since another branch may add one too.
template <class T>
Id<T> addWithUid(Project& project, T item) {
    const Id<T> id = item.id = unusedUid(catalogueOf<T>(project));
    catalogueOf<T>(project).append(std::move(item));
    return id;
}

/// For whatever removes `owner`. Ids are reused, and a new item must not inherit the DOS file of a deleted one.
void forgetDosFile(Project& project, int owner);

/// The level's palette as the project's target shows it.
Colours shownColours(const Project& project, const Level& level);

/// The screen that play shows. The Game Boy Advance has only one; Project::screen still sizes the rooms there.
PixelSize shownScreen(const Project& project);

/// The frames of the level's sprite lists, joined in order.
std::vector<SpriteFrame> spriteFrames(const Project& project, const Level& level);

} // namespace scrollwork
