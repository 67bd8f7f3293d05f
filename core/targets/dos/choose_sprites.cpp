#include "core/formats/dos/name_list.h"
#include "core/play/role_fallback.h"
#include "core/sprites/stand_in.h"
#include "core/targets/dos/draft.h"
#include "core/targets/problem_counter.h"

#include <map>
#include <set>

namespace scrollwork {
namespace {

constexpr int classicFrameCount = int(std::size(classicRoles));
constexpr int maxGameFrames = 100;
constexpr int maxFramesInList = 20;
constexpr int spriteCanvasSide = 96;
constexpr PixelPos spriteCanvasCorner{144, 26};
/// The game copies the player's frame into a buffer of this size to flash it.
constexpr int maxPlayerPixels = 4000;
constexpr int playerFrameCount = 27;

/// Each list starts with the frames of this role.
constexpr std::pair<Role, const char*> classicLists[] = {
    {Role::Stand, "Stand"},   {Role::Run, "Run"},     {Role::Rise, "Jump"},    {Role::KickLeft, "Kick"},
    {Role::DrawGun, "Shoot"}, {Role::Panel, "Score"}, {Role::Walker, "Enemy"},
};

bool cameFromDos(const Project& project, DosFileKind kind, int id) {
    return project.dosOrigin->find(kind, id) != nullptr;
}

/// Whether the set's lists can be exported unchanged. The game identifies frames only by their order.
bool exportsUnchanged(const Project& project, const SpriteSet& set) {
    const bool fromDos = cameFromDos(project, DosFileKind::SpriteIndex, set.id.value);
    if (set.lists.empty() || set.lists.size() > maxDosSpriteLists)
        return false;
    if (fromDos && set.id != project.levels[0].sprites)
        return true;
    int position = 0;
    std::set<SpriteListId> seen;
    for (const SpriteListId id : set.lists) {
        const std::vector<SpriteFrame>& frames = project.spriteLists[id].frames;
        // A list that a DOS game names twice has the roles of its first occurrence.
        const bool repeated = !seen.insert(id).second && fromDos;
        for (const SpriteFrame& frame : frames)
            if (const int at = position++; !repeated && at < classicFrameCount && frame.role != classicRoles[at])
                return false;
        if (!fromDos && frames.size() > maxFramesInList)
            return false;
    }
    return fromDos || (position >= classicFrameCount && position <= maxGameFrames);
}

bool isWidePanel(const SpriteFrame& frame) {
    return frame.role == Role::Panel && frame.pixels->width() > spriteCanvasSide;
}

/// A panel that spans the game's life icons is too wide for the 1994 editor. It keeps its left part and right border.
Image narrowed(const Image& panel) {
    constexpr int border = 8;
    Image narrow = panel.copied({0, 0, spriteCanvasSide, panel.height()});
    narrow.overwrite({spriteCanvasSide - border, 0}, panel, {panel.width() - border, 0, border, panel.height()});
    return narrow;
}

/// Gives the frame a place on the 1994 editor's canvas, and the body width that the game tests walls with.
void completeForDos(SpriteFrame& frame) {
    if (frame.pixels->bounds().empty())
        frame.pixels = Image({1, 1});
    if (isWidePanel(frame))
        frame = {narrowed(*frame.pixels), frame.role};
    const PixelSize size = frame.pixels->size();
    const PixelRect canvas = PixelRect::at(spriteCanvasCorner, {spriteCanvasSide, spriteCanvasSide});
    const PixelRect shown = PixelRect::at(frame.origin - PixelPos{0, size.height - 1}, size);
    if (shown.intersected(canvas) != shown)
        frame.origin = {canvas.x + (canvas.width - size.width) / 2, canvas.y + (canvas.height + size.height) / 2 - 1};
    if (frame.box.empty())
        frame.box = PixelRect::at({}, size);
}

/// One set of sprites serves every level, so it may use the free entries only if the levels agree on them.
ColourMap spriteColours(const Project& project, const std::vector<LevelDraft>& drafts) {
    const LevelDraft& first = drafts.front();
    const auto agrees = [&](const LevelDraft& draft) { return draft.colours.colours == first.colours.colours; };
    if (project.target == Target::Dos || std::ranges::all_of(drafts, agrees))
        return first.colours;
    ColourMap map{shownOn(Target::Dos, {})};
    std::ranges::transform(shownColours(project, *first.source), map.indices.begin(),
                           [&](Rgb colour) { return nearestIndex(map.colours, colour, 1); });
    return map;
}

std::vector<SpriteFrame> recoloured(std::vector<SpriteFrame> frames, const ColourMap& colours) {
    for (SpriteFrame& frame : frames)
        for (std::uint8_t& index : frame.pixels.edit().pixels())
            index = index == 0 ? 0 : colours.opaqueIndex(index);
    return frames;
}

/// The game's 37 frames in its seven usual lists, chosen from `frames` by role. A missing pose falls back to a related
/// one, and a missing character to a stand-in in the fixed colours.
std::vector<DosSpriteList> classicSpriteLists(const std::vector<SpriteFrame>& frames) {
    static const std::vector<SpriteFrame> standIns = standInFrames(dosTileSize, shownOn(Target::Dos, {}));
    std::vector<DosSpriteList> lists;
    for (const Role* next = classicRoles; next != std::end(classicRoles);) {
        const Role role = *next;
        if (lists.size() < std::size(classicLists) && classicLists[lists.size()].first == role)
            lists.push_back({{0, classicLists[lists.size()].second}});
        std::vector<SpriteFrame> playing = framesForRole(role, frames);
        if (playing.empty())
            playing = framesForRole(role, standIns);
        // The game's count of frames is fixed, so a longer cycle is thinned and a shorter one stretched.
        const std::size_t count = std::ranges::count(classicRoles, role);
        for (std::size_t step = 0; step < count; ++step, ++next)
            lists.back().frames.push_back(playing.at(step * playing.size() / count));
    }
    return lists;
}

DosSprites compileSprites(const Project& project, const Level& level, const ColourMap& colours) {
    const SpriteSet* set = project.spriteSets.find(level.sprites);
    DosSprites sprites{set ? NameSource{set->id.value, set->name} : NameSource{0, "Sprites"}};
    if (set && exportsUnchanged(project, *set)) {
        for (const SpriteListId id : set->lists)
            sprites.lists.push_back(
                {{id.value, project.spriteLists[id].name}, recoloured(project.spriteLists[id].frames, colours)});
    } else {
        sprites.lists = classicSpriteLists(recoloured(spriteFrames(project, level), colours));
    }
    for (DosSpriteList& list : sprites.lists)
        if (!cameFromDos(project, DosFileKind::SpriteList, list.nameSource.owner))
            std::ranges::for_each(list.frames, completeForDos);
    return sprites;
}

void checkSprites(const DosSprites& sprites, const Level& level, bool played, Report& report) {
    const std::string& title = sprites.nameSource.title;
    const auto complain = [&](Severity severity, const std::string& message) {
        report.problems.push_back({severity, message, {.level = level.id}});
    };
    int count = 0;
    int oversized = 0;
    for (const DosSpriteList& list : sprites.lists) {
        for (const SpriteFrame& frame : list.frames) {
            const PixelSize size = frame.pixels->size();
            const bool flashes = played && count < playerFrameCount;
            if ((std::max(size.width, size.height) > spriteCanvasSide || (flashes && size.area() > maxPlayerPixels)) &&
                oversized++ == 0)
                complain(Severity::Error,
                         Words::tr("The sprites \"%1\" have a frame of %2 in \"%3\". The limits are %4 pixels a side, "
                                   "and %5 in all for the player.")
                             .with(title, size, list.nameSource.title, spriteCanvasSide, maxPlayerPixels));
            ++count;
        }
        if (list.frames.size() > maxFramesInList)
            complain(Severity::Warning,
                     Words::tr("The sprites \"%1\" have %2 frames in \"%3\", and the 1994 editor has room for %4.")
                         .with(title, list.frames.size(), list.nameSource.title, maxFramesInList));
    }
    if (!played)
        return;
    report.budgets.push_back({Words::tr("Sprite frames"), count, maxGameFrames});
    if (count > maxGameFrames)
        complain(
            Severity::Error,
            Words::tr("The sprites \"%1\" have %2 frames, and the limit is %3.").with(title, count, maxGameFrames));
    if (count < classicFrameCount)
        complain(Severity::Warning,
                 Words::tr("The sprites \"%1\" have %n frame(s), and the DOS game needs %2.", nullptr, count)
                     .with(title, classicFrameCount));
}

} // namespace

void chooseSprites(const Project& project, std::vector<LevelDraft>& drafts, Report& report) {
    if (drafts.empty())
        return;
    const ColourMap colours = spriteColours(project, drafts);
    const Level& first = *drafts.front().source;
    std::map<SpriteSetId, DosSprites> compiled;
    if (!cameFromDos(project, DosFileKind::SpriteIndex, first.sprites.value) &&
        std::ranges::any_of(spriteFrames(project, first), isWidePanel))
        addWarning(report,
                   Words::tr("The score panel is narrowed to %1 pixels, the most that the 1994 editor holds.")
                       .with(spriteCanvasSide),
                   {.level = first.id});
    ProblemCounter ignored;
    for (LevelDraft& draft : drafts) {
        const Level& level = draft.source->sprites ? *draft.source : first;
        if (!compiled.contains(level.sprites))
            checkSprites(compiled[level.sprites] = compileSprites(project, level, colours), level, &level == &first,
                         report);
        draft.compiled.sprites = compiled[level.sprites];
        if (level.sprites != first.sprites && !cameFromDos(project, DosFileKind::SpriteIndex, level.sprites.value))
            ignored.add({.level = level.id});
    }
    ignored.warn(
        report,
        QT_TRANSLATE_N_NOOP(
            "Words",
            "The DOS game plays the first level's sprites throughout, and ignores those of %n other level(s)."));
}

} // namespace scrollwork
