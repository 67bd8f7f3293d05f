#include "core/art/sprite_edits.h"

#include "core/model/unused_name.h"

namespace scrollwork {

void reframeSprite(SpriteFrame& frame, PixelRect area) {
    if (area == frame.pixels->bounds())
        return;
    const PixelRect body = bodyOf(frame).intersected(area);
    frame.origin = frame.origin + PixelPos{area.x, area.bottom() - frame.pixels->height()};
    frame.pixels = frame.pixels->copied(area);
    setBody(frame, (body.empty() ? area : body).moved(PixelPos{} - area.corner()));
}

PixelRect areaAroundFeet(PixelSize picture, PixelSize size) {
    return PixelRect::at({picture.width / 2 - size.width / 2, picture.height - size.height}, size);
}

std::vector<int> framesLoopingWith(const SpriteList& list, int index) {
    std::vector<int> loop;
    for (int other = 0; other < std::ssize(list.frames); ++other)
        if (list.frames[other].role == list.frames.at(index).role)
            loop.push_back(other);
    return loop;
}

SpriteListId addSpriteList(Project& project, LevelId level, SpriteList list) {
    list.name = unusedName(project.spriteLists, list.name);
    list.palette = project.levels[level].palette;
    const std::vector<SpriteFrame> existing = spriteFrames(project, project.levels[level]);
    const bool clashes = std::ranges::any_of(list.frames, [&](const SpriteFrame& frame) {
        return frame.role != Role::None && std::ranges::count(existing, frame.role, &SpriteFrame::role) > 0;
    });
    const SpriteListId id = addWithUid(project, std::move(list));
    if (!project.levels[level].sprites)
        addSpriteSet(project, level, {.name = "Sprites"});
    includeSpriteList(project, project.levels[level].sprites, id, !clashes);
    return id;
}

void removeSpriteList(Project& project, SpriteListId list) {
    for (int index = 0; index < project.spriteSets.size(); ++index)
        includeSpriteList(project, project.spriteSets[index].id, list, false);
    project.spriteLists.remove(list);
    forgetDosFile(project, list.value);
}

void includeSpriteList(Project& project, SpriteSetId set, SpriteListId list, bool included) {
    std::vector<SpriteListId>& lists = project.spriteSets.edit(set).lists;
    std::erase(lists, list);
    const auto follows = [&](SpriteListId other) {
        return project.spriteLists.indexOf(other) > project.spriteLists.indexOf(list);
    };
    if (included)
        lists.insert(std::ranges::find_if(lists, follows), list);
}

void addSpriteSet(Project& project, LevelId level, SpriteSet set) {
    set.name = unusedName(project.spriteSets, set.name);
    const SpriteSetId id = addWithUid(project, std::move(set));
    project.levels.edit(level).sprites = id;
}

void removeSpriteSet(Project& project, SpriteSetId set) {
    for (int index = 0; index < project.levels.size(); ++index)
        if (project.levels[index].sprites == set)
            project.levels.edit(index).sprites = {};
    project.spriteSets.remove(set);
    forgetDosFile(project, set.value);
}

} // namespace scrollwork
