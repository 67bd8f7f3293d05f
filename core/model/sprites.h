#pragma once

#include "core/base/roles.h"
#include "core/model/image.h"
#include "core/model/palette.h"

#include <string>
#include <vector>

namespace scrollwork {

struct SpriteFrame {
    Shared<Image> pixels; ///< Facing right. Index 0 is transparent.
    Role role = Role::None;
    /// The hitbox. x and y are its left and bottom relative to the picture's bottom-left; negative y is higher. DOS
    /// files may hold junk here, which is kept.
    PixelRect box;
    PixelPos origin; ///< Where the 1994 sprite editor shows the frame.
    ForeignFields foreign;

    bool operator==(const SpriteFrame&) const = default;
};

struct SpriteList;
using SpriteListId = Id<SpriteList>;

struct SpriteList {
    SpriteListId id;
    std::string name;
    PaletteId palette; ///< Used to save its sheet. A level draws it in the level's palette.
    std::vector<SpriteFrame> frames;
    ForeignFields foreign;

    bool operator==(const SpriteList&) const = default;
};

struct SpriteSet;
using SpriteSetId = Id<SpriteSet>;

/// The sprites that a level plays with.
struct SpriteSet {
    SpriteSetId id;
    std::string name;
    std::vector<SpriteListId> lists;
    ForeignFields foreign;

    bool operator==(const SpriteSet&) const = default;
};

} // namespace scrollwork
