#pragma once

#include "app/gba/object_memory.h"

namespace scrollwork::gba {

/// Puts the game in work RAM on the screen.
class Display {
public:
    Display(Data data, WorkRam& ram) : m_data(data), m_ram(ram), m_objects(data, ram) {}

    /// Blanks the screen until the next `show`, so call it in a vertical blank.
    void load(const RomLevel& level);
    /// Gets the next frame ready while the last one is being drawn.
    void prepare(const RomLevel& level);
    /// In the vertical blank.
    void show();

private:
    int backgroundOf(int layer) const;
    void animate(std::uint32_t milliseconds);
    void showTileChanges();

    Data m_data;
    WorkRam& m_ram;
    ObjectMemory m_objects;
    const LevelData* m_level = nullptr;
    int m_layers = 0;
    int m_destroyed = 0;
    int m_changes = 0;
};

} // namespace scrollwork::gba
