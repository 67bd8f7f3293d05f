#pragma once

#include "core/formats/dos/game.h"
#include "core/formats/dos/sheet.h"

#include <map>

namespace scrollwork {

struct SheetFiles {
    std::string sheet;
    std::string attributes;
};

/// One level of GAME.DAT. An empty name means that there is no such file.
struct LevelFiles {
    std::string map;
    SheetFiles background;
    SheetFiles foreground;
    std::string sprites;
};

/// Reads DOS files into a project. Art that levels share in the game stays shared.
class GameReader {
public:
    explicit GameReader(const DosFolder& folder);

    /// Throws FileError.
    void addLevel(const LevelFiles& files);
    void remember(DosFile file) { project().dosOrigin.edit().files.push_back(std::move(file)); }
    void note(std::string message) { m_imported.notes.push_back({Severity::Warning, std::move(message)}); }
    /// Adds the title picture and the pause screen, if the folder has them.
    Imported finish();

private:
    Project& project() { return m_imported.project; }
    /// The name in the folder's letter case. A missing file keeps the listed name, for the error message.
    std::string onDisk(const std::string& name) const;
    NamedBuffer read(const std::string& name) const;

    PaletteId paletteWith(const Colours& colours, const std::string& name);
    LibraryId library(const DosPlane& plane, const LevelFiles& level);
    void readSheet(const DosPlane& plane, const LevelFiles& level, Library& library);
    void readAttributes(const DosPlane& plane, const std::string& name, LibraryId id);
    SpriteSetId spriteSet(const std::string& name, PaletteId palette);
    SpriteListId spriteList(const std::string& name, PaletteId palette, int firstFrame);
    /// The id of the item already made from this file, or 0.
    int ownerOf(DosFileKind kind, const std::string& name);

    const DosFolder& m_folder;
    Imported m_imported;
    std::map<std::tuple<DosFileKind, std::string, std::string>, LibraryId> m_libraries;
};

} // namespace scrollwork
