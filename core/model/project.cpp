#include "core/model/project.h"

namespace scrollwork {
namespace {

template <class T>
int highestId(const Catalogue<T>& catalogue) {
    int highest = 0;
    for (const Id<T> id : catalogue.ids())
        if (id.value < firstUid)
            highest = std::max(highest, id.value);
    return highest;
}

} // namespace

int nextCountedId(const Project& project) {
    return 1 + std::max({highestId(project.palettes), highestId(project.libraries), highestId(project.spriteLists),
                         highestId(project.spriteSets), highestId(project.levels)});
}

void forgetDosFile(Project& project, int owner) {
    if (std::ranges::count(project.dosOrigin->files, owner, &DosFile::owner) > 0)
        std::erase_if(project.dosOrigin.edit().files, [owner](const DosFile& file) { return file.owner == owner; });
}

Colours shownColours(const Project& project, const Level& level) {
    return shownOn(project.target, project.palettes[level.palette].colours);
}

PixelSize shownScreen(const Project& project) {
    return project.target == Target::Gba ? gbaScreen : project.screen;
}

std::vector<SpriteFrame> spriteFrames(const Project& project, const Level& level) {
    std::vector<SpriteFrame> frames;
    if (const SpriteSet* set = project.spriteSets.find(level.sprites))
        for (const SpriteListId list : set->lists)
            std::ranges::copy(project.spriteLists[list].frames, std::back_inserter(frames));
    return frames;
}

} // namespace scrollwork
