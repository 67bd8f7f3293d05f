#pragma once

#include "core/model/progress.h"
#include "core/targets/gba/layer_art.h"

namespace scrollwork::gba {

/// The layer's bank of metatiles, its maps and its records. Equal maps are stored once.
CompiledLayer compileLayer(const Project& project, const Level& level, LayerArt& art, Progress& progress);

} // namespace scrollwork::gba
