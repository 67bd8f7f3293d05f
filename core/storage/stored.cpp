#include "core/storage/stored.h"

#include "core/formats/file_error.h"
#include "core/formats/letter_case.h"
#include "core/formats/wording.h"
#include "core/text/words.h"

namespace scrollwork {

std::vector<Problem> Stored::settleLevels() {
    std::vector<Problem> notes;
    std::erase_if(deferred, [&](const DeferredLevels::value_type& entry) {
        const auto& [key, level] = entry;
        if (!level->isRead())
            return false;
        const DeferredLevel::Reading& reading = level->reading();
        if (reading.failure) {
            placeholders.push_back({key, {utf8Of(speltPlaceOf(listings.at(key).path))}, *reading.failure});
            placeholders.back().shown.levels.append(reading.level);
            notes.push_back(noteOfPlaceholder(*reading.failure, {.level = reading.level.id}));
        } else if (!reading.mends.empty()) {
            mended.insert(key);
            notes.insert(notes.end(), reading.mends.begin(), reading.mends.end());
        }
        return true;
    });
    return notes;
}

std::vector<Problem> Stored::readLevels(Progress& progress, std::int64_t bytes) {
    const std::vector<LevelId> ids = project.levels.ids();
    for (const LevelId& id : ids) {
        const auto level = deferred.find({SideKind::Level, id.value});
        if (level == deferred.end())
            continue;
        if ((bytes -= stamps.at(listings.at(level->first).path).value_or(FileStamp()).size) < 0)
            break;
        progress.report(&id - ids.data(), std::ssize(ids));
        level->second->reading();
    }
    return settleLevels();
}

std::filesystem::path Stored::placeOf(const std::string& listed) const {
    return asOnDisk(speltPlaceOf(listed));
}

std::filesystem::path Stored::speltPlaceOf(const std::string& listed) const {
    return (file.parent_path() / pathOfUtf8(listed)).lexically_normal();
}

std::optional<FileStamp> Stored::stampNow(const std::string& listed) const {
    try {
        return stampOf(placeOf(listed));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

bool Stored::hasChanged(const std::string& listed) const {
    const auto known = stamps.find(listed);
    return (known == stamps.end() ? std::nullopt : known->second) != stampNow(listed);
}

void Stored::disregardChanges() {
    for (const auto& [key, listing] : listings)
        if (hasChanged(listing.path))
            mended.insert(key);
    for (auto& [listed, stamp] : stamps)
        stamp = stampNow(listed);
}

std::vector<std::string> Stored::watched() const {
    std::vector<std::string> paths{utf8Of(file.filename())};
    for (const auto& [key, listing] : listings)
        if (key.kind == SideKind::Level || placeholderFor(placeholders, project, key))
            paths.push_back(listing.path);
    return paths;
}

std::vector<SideKey> Stored::sheets() const {
    std::vector<SideKey> keys = sideKeysOf(project);
    std::erase_if(keys, [&](SideKey key) {
        return (key.kind != SideKind::TileSheet && key.kind != SideKind::SpriteSheet) ||
               placeholderFor(placeholders, project, key);
    });
    return keys;
}

std::vector<std::string> Stored::sheetPaths() const {
    std::vector<std::string> paths;
    for (const SideKey key : sheets())
        paths.push_back(listings.at(key).path);
    return paths;
}

bool Stored::anyHasChanged(const std::vector<std::string>& listed) const {
    return std::ranges::any_of(listed, [this](const std::string& path) { return hasChanged(path); });
}

std::optional<Listing> Stored::fileHolding(const Project& current, SideKey level) const {
    if (!listings.contains(level) || mended.contains(level) || !sameSideFile(project, current, level) ||
        (!deferred.contains(level) && hasChanged(listings.at(level).path)))
        return std::nullopt;
    return Listing{utf8Of(pathOf(level))};
}

std::vector<Problem> Stored::unlistedLevels() const {
    std::set<std::filesystem::path> listed;
    for (const auto& [key, listing] : listings)
        listed.insert(placeOf(listing.path));
    const std::filesystem::path folder = placeOf(concat(utf8Of(file.stem()), levelFolderExtension, '/'));
    std::vector<Problem> warnings;
    for (const std::string& name : fileNamesIn(folder))
        if (const std::filesystem::path path = folder / pathOfUtf8(name);
            hasExtension(path, ".json") && !listed.contains(path))
            warnings.push_back(
                {Severity::Warning,
                 Words::tr("%1 is not in the game, since the project file does not list it.").with(utf8Of(path))});
    return warnings;
}

std::vector<const Placeholder*> Stored::standingIn(const Project& current) const {
    std::vector<const Placeholder*> standing;
    for (const Placeholder& placeholder : placeholders)
        if (placeholderFor(placeholders, current, placeholder.key) == &placeholder)
            standing.push_back(&placeholder);
    return standing;
}

} // namespace scrollwork
