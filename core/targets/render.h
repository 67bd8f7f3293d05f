#pragma once

#include "core/formats/bytes.h"
#include "core/model/progress.h"
#include "core/model/project.h"

namespace scrollwork {

enum class RenderedParts : std::uint8_t {
    Tiles,
    WithObjects, ///< Also image layers, and objects that have a picture.
};

/// Renders the level's drawn layers at 1:1, a band at a time, over drawnArea(). Without a backdrop, uncovered pixels
/// are transparent. The PNG is indexed if nothing blends and the colours fit. Indexed art keeps its indices.
void renderLevelPng(const Project& project, const Level& level, const ByteSink& sink,
                    Progress& progress = Progress::ignored(), RenderedParts parts = RenderedParts::Tiles);

} // namespace scrollwork
