#pragma once

#include "core/model/project.h"

namespace scrollwork {

/// An external paint program's edit of one sheet, as two versions of a project that differ in nothing else.
struct Repainting {
    const Project& before;
    const Project& after;
    /// Also applies the art that the program left unchanged, overwriting the editor's changes to it.
    bool overwritesEdits = false;
    /// Where both the program and the editor changed a picture, the editor's version wins.
    bool keepsEdits = false;
};

// These apply it to a project that may have been edited since `before`, following tiles, frames and colours that have
// moved. They return true if the program and the editor changed a picture in different ways, and throw
// std::length_error if the library is full.

bool applyRepaintedTiles(Project& project, LibraryId id, const Repainting& repainting);
bool applyRepaintedFrames(Project& project, SpriteListId id, const Repainting& repainting);

} // namespace scrollwork
