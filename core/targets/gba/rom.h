#pragma once

#include "core/play/level_stage.h"
#include "core/targets/gba/compiled.h"
#include "core/targets/gba/run_store.h"

namespace scrollwork::gba {

/// Gathers the data that follows the player in a ROM. Tables that levels have in common are stored once.
class RomWriter {
public:
    /// The project must outlive this.
    explicit RomWriter(const Project& project) : m_project(project) {}

    /// In the project's order.
    void add(const LevelStage& level, const CompiledLevel& compiled);
    std::size_t dataBytes() const;

    /// The player with its header filled in, and the data. Play begins in `firstLevel`, or without one in the first.
    Bytes finish(ByteView player, LevelId firstLevel);

private:
    template <class Items, class T = std::ranges::range_value_t<Items>>
    Array<T> store(const Items& items);
    Array<game::PlacedObject> storeObjects(std::span<const game::PlacedObject> objects);

    const Project& m_project;
    RunStore<std::uint8_t> m_arrays;
    std::vector<LevelData> m_levels;
};

} // namespace scrollwork::gba
