#pragma once

#include "core/model/project.h"

namespace scrollwork {

/// What a paint program did to one sheet: two versions of a project that differ in nothing else.
struct Repainting {
    const Project& before;
    const Project& after;
    /// Art that is the same in both still replaces what the editor has made of it since.
    bool overrules = false;
    /// Art that both the program and the editor have changed stays as the editor has it.
    bool sparesEdits = false;
};

// These bring it into a project that may have been edited since `before`. Tiles, frames and colours that have moved
// meanwhile are followed. They tell whether the program and the editor have changed any picture in
// different ways, and throw std::length_error if the library has no room.

bool takeRepaintedTiles(Project& project, LibraryId id, const Repainting& repainting);
bool takeRepaintedFrames(Project& project, SpriteListId id, const Repainting& repainting);

} // namespace scrollwork
