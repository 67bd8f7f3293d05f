#include "core/formats/dos/game.h"

#include "core/formats/dos/game_reader.h"
#include "core/formats/dos/name_list.h"
#include "core/formats/dos/names.h"
#include "core/formats/file_error.h"
#include "core/formats/letter_case.h"
#include "core/formats/pcx.h"
#include "core/formats/wording.h"

namespace scrollwork {
namespace {

std::vector<LevelFiles> levelsListedIn(const NamedBuffer& file) {
    const std::vector<std::string> names = decodeNameList(file, gameListShape);
    std::vector<LevelFiles> levels;
    for (auto name = names.begin(); name != names.end(); name += gameListShape.namesEach)
        levels.push_back({name[0], {name[1], name[2]}, {name[3], name[4]}, name[5]});
    return levels;
}

/// The folder's files with an extension, those with `firstStem` first.
std::vector<std::string> filesEndingIn(const DosFolder& folder, const char* extension, const std::string& firstStem) {
    std::vector<std::string> names = folder.names;
    std::erase_if(names, [&](const std::string& name) { return !upperCase(name).ends_with(extension); });
    std::stable_partition(names.begin(), names.end(),
                          [&](const std::string& name) { return sameInAnyCase(dosStemOf(name), firstStem); });
    return names;
}

std::optional<LevelFiles> listingOf(const std::string& map, const DosFolder& folder) {
    for (const std::string& name : filesEndingIn(folder, ".DAT", dosStemOf(dosGameFile))) {
        try {
            for (const LevelFiles& level : levelsListedIn(folder.read(name)))
                if (sameInAnyCase(level.map, map))
                    return level;
        } catch (const FileError&) {
            continue; // Sprite indexes and other programs' files end in .DAT too.
        }
    }
    return {};
}

/// A picture of the plane's size: the one named as the map is, or else the only one.
SheetFiles sheetBeside(const std::string& map, const DosPlane& plane, const DosFolder& folder) {
    std::vector<std::string> fitting;
    for (const std::string& name : filesEndingIn(folder, ".PCX", dosStemOf(map))) {
        try {
            const PixelSize size = pcxSizeOf(folder.read(name));
            // A whole 320 x 200 screen serves as a background sheet.
            if (upperCase(name) != dosTitleFile && size.width == plane.sheetSize.width &&
                size.height / dosTileSize == plane.sheetSize.height / dosTileSize)
                fitting.push_back(name);
        } catch (const FileError&) {
            continue; // Nothing says that this file belongs to the level.
        }
        if (fitting.size() > 1)
            break;
    }
    if (fitting.empty() || (fitting.size() > 1 && !sameInAnyCase(dosStemOf(fitting[0]), dosStemOf(map))))
        return {};
    return {fitting[0], matchName(folder.names, dosStemOf(fitting[0]) + ".ATT").value_or("")};
}

} // namespace

Imported importDosGame(const std::string& name, const DosFolder& folder, Progress& progress) {
    const NamedBuffer file = folder.read(name);
    const std::vector<LevelFiles> levels = levelsListedIn(file);
    GameReader reader(folder);
    reader.remember({DosFileKind::Game, 0, name, file.bytes});
    for (std::size_t index = 0; index < levels.size(); ++index) {
        progress.report(std::int64_t(index), std::ssize(levels));
        reader.addLevel(levels[index]);
    }
    return reader.finish();
}

Imported importDosLevel(const std::string& name, const DosFolder& folder) {
    GameReader reader(folder);
    LevelFiles files;
    if (const std::optional<LevelFiles> listed = listingOf(name, folder)) {
        files = *listed;
        // The level should open even if its game is not all there.
        for (std::string* file : {&files.background.sheet, &files.background.attributes, &files.foreground.sheet,
                                  &files.foreground.attributes, &files.sprites})
            if (!matchName(folder.names, *file))
                reader.note(Words::tr("%1 is missing.").with(std::exchange(*file, {})));
    } else {
        files.background = sheetBeside(name, dosBackground, folder);
        files.foreground = sheetBeside(name, dosForeground, folder);
        for (const std::string& sheet : {files.background.sheet, files.foreground.sheet})
            if (!sheet.empty())
                reader.note(
                    Words::tr("No level list names %1, so its tiles come from %2 beside it.").with(name, sheet));
    }
    files.map = name;
    reader.addLevel(files);
    return reader.finish();
}

} // namespace scrollwork
