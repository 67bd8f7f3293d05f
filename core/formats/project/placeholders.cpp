#include "core/formats/project/placeholders.h"

#include "core/colours/colour_fitting.h"
#include "core/formats/numbered_tiles.h"
#include "core/model/true_colour.h"

namespace scrollwork {
namespace {

constexpr int distinctNumbers = 1000;

/// In the nearest colours that the palette has.
std::vector<Shared<Image>> numberPictures(int count, const Project& project, PaletteId palette,
                                          std::optional<std::uint8_t> transparent) {
    const Colours& colours = sheetPalette(project, palette).colours;
    const Colours drawnIn = shownOn(Target::Dos, {});
    IndexMap indices{transparent.value_or(0)};
    for (int index = 1; index < fixedDosColourCount; ++index)
        indices[index] = nearestIndex(colours, drawnIn[index], transparent == 0 ? 1 : 0);

    std::vector<Shared<Image>> pictures;
    for (const Tile& tile : numberedTiles(std::min(count, distinctNumbers), !transparent))
        pictures.emplace_back(remapped(tile.pixels->scaled({project.tileSize, project.tileSize}), indices));
    return pictures;
}

} // namespace

const Placeholder* placeholderFor(const std::vector<Placeholder>& placeholders, const Project& project, SideKey key) {
    const auto found = std::ranges::find_if(
        placeholders, [&](const Placeholder& each) { return each.key == key && each.isShownIn(project); });
    return found == placeholders.end() ? nullptr : &*found;
}

void numberArt(Project& project, SideKey key, const std::vector<PixelRect>& rects) {
    if (key.kind == SideKind::TileSheet) {
        Library& library = project.libraries.edit(LibraryId{key.owner});
        auto pictures = numberPictures(library.tileCount(), project, library.palette, library.transparent);
        for (Shared<Image>& picture : pictures)
            if (library.isTrueColour())
                picture = inTrueColour(*picture, sheetPalette(project, library.palette).colours, std::nullopt);
        for (int tile = 0; tile < library.tileCount(); ++tile)
            library.tiles[tile].pixels = pictures[tile % distinctNumbers];
    } else {
        SpriteList& list = project.spriteLists.edit(SpriteListId{key.owner});
        const auto pictures = numberPictures(int(rects.size()), project, list.palette, 0);
        for (std::size_t frame = 0; frame < rects.size(); ++frame)
            list.frames[frame].pixels = pictures[frame % distinctNumbers];
    }
}

Level placeholderLevel(const Project& project, const std::string& listedPath) {
    const Grid oneScreen(cellsUnder(PixelRect::at({}, project.screen), project.tileSize).size());
    return {
        .name = "Unread: " + listedPath.substr(listedPath.find_last_of('/') + 1),
        .palette = project.palettes[0].id,
        .layers = {{.name = "Placeholder", .cells = oneScreen, .library = project.libraries[0].id, .locked = true}}};
}

} // namespace scrollwork
