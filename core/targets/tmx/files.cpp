#include "core/targets/tmx/files.h"

#include "core/formats/file_stem.h"
#include "core/formats/png.h"
#include "core/targets/problem_counter.h"

#include <map>
#include <set>

namespace scrollwork::tmx {
namespace {

/// A safe file stem that is not among `taken`, to which it is added.
std::string claimStem(std::set<std::string>& taken, const std::string& title) {
    const std::string wanted = fileStemOf(title);
    std::string stem = wanted;
    for (int number = 2; !taken.insert(stem).second; ++number)
        stem = concat(wanted, '-', number);
    return stem;
}

} // namespace

std::vector<NamedBuffer> exportFiles(const Project& project, Report& report, Progress& progress,
                                     const NameCheck& isFree) {
    if (!project.spriteLists.empty() || !project.stamps->empty())
        addWarning(report, Words::tr("Tiled's files have no place for sprites or stamps, so they are left out."));
    std::vector<NamedBuffer> files;
    const PixelSize tile{project.tileSize, project.tileSize};
    std::set<std::string> artStems;
    // Other maps in the folder may use a tileset of the same name.
    const auto addArt = [&](const std::string& title, const auto& filesFor) {
        for (;;) {
            std::string stem = claimStem(artStems, title);
            std::vector<NamedBuffer> art = filesFor(stem);
            if (std::ranges::all_of(art, isFree)) {
                std::ranges::move(art, std::back_inserter(files));
                return stem;
            }
        }
    };
    const auto addPicture = [&](const std::string& title, const Picture& picture) {
        return addArt(title, [png = encodePng(picture)](const std::string& stem) {
            return std::vector<NamedBuffer>{{stem + ".png", png}};
        });
    };
    std::map<LibraryId, std::map<Colours, std::string>> tilesets;
    const auto tilesetFor = [&](const Library& library, const Palette& palette) {
        const Colours colours = library.isTrueColour() ? Colours() : shownOn(project.target, palette.colours);
        std::string& stem = tilesets[library.id][colours];
        if (stem.empty())
            stem = addArt(tilesets[library.id].size() == 1 ? library.name : library.name + ' ' + palette.name,
                          [&](const std::string& name) { return encodeTileset(project, library, colours, name); });
        return stem;
    };
    std::map<std::pair<LibraryId, int>, std::map<Colours, std::string>> images;
    const auto imageFor = [&](const Level& level, const Layer& layer) {
        const Library& library = project.libraries[layer.library];
        const Colours colours = library.isTrueColour() ? Colours() : shownColours(project, level);
        std::string& stem = images[{library.id, layer.image->tile}][colours];
        if (stem.empty())
            stem = addPicture(library.name, {*library.tiles[layer.image->tile].pixels, colours, library.transparent});
        return stem;
    };

    std::set<std::string> mapStems;
    std::map<LevelId, std::string> maps;
    for (const Level& level : project.levels)
        maps[level.id] = claimStem(mapStems, level.name);
    for (const Level& level : project.levels) {
        progress.report(project.levels.indexOf(level.id), project.levels.size());
        const auto backdrop = [&] {
            return addPicture("backdrop " + level.name, {Image(tile, *level.backdrop), shownColours(project, level)});
        };
        const Stems stems{
            [&](LibraryId id) { return tilesetFor(project.libraries[id], project.palettes[level.palette]); },
            [&](LevelId id) { return maps[id]; }, [&](const Layer& layer) { return imageFor(level, layer); }, backdrop};
        Bytes map = encodeMap(project, level, stems);
        files.push_back({maps[level.id] + ".tmx", std::move(map)});
    }
    for (const Library& library : project.libraries)
        if (!tilesets.contains(library.id) && !(library.tileCount() == 1 && images.contains({library.id, 0})))
            tilesetFor(library, library.palette ? project.palettes[library.palette] : project.palettes[0]);
    return files;
}

} // namespace scrollwork::tmx
