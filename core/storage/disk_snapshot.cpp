#include "core/storage/disk_snapshot.h"

#include "core/formats/file_error.h"
#include "core/formats/letter_case.h"
#include "core/text/words.h"

namespace scrollwork {

std::filesystem::path DiskSnapshot::placeOf(const std::string& listed) const {
    return asOnDisk(literalPathOf(listed));
}

std::filesystem::path DiskSnapshot::literalPathOf(const std::string& listed) const {
    return (file.parent_path() / pathOfUtf8(listed)).lexically_normal();
}

std::optional<FileStamp> DiskSnapshot::stampNow(const std::string& listed) const {
    try {
        return stampOf(placeOf(listed));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

bool DiskSnapshot::hasChanged(const std::string& listed) const {
    const auto known = stamps.find(listed);
    return (known == stamps.end() ? std::nullopt : known->second) != stampNow(listed);
}

void DiskSnapshot::overwriteChanges() {
    for (const auto& [key, listing] : listings)
        if (hasChanged(listing.path))
            needRewriting.insert(key);
    for (auto& [listed, stamp] : stamps)
        stamp = stampNow(listed);
}

std::vector<std::string> DiskSnapshot::watched() const {
    std::vector<std::string> paths{utf8Of(file.filename())};
    for (const auto& [key, listing] : listings)
        if (key.kind == SideKind::Level || placeholderFor(placeholders, project, key))
            paths.push_back(listing.path);
    return paths;
}

std::vector<SideKey> DiskSnapshot::sheets() const {
    std::vector<SideKey> keys = sideKeysOf(project);
    std::erase_if(keys, [&](SideKey key) {
        return (key.kind != SideKind::TileSheet && key.kind != SideKind::SpriteSheet) ||
               placeholderFor(placeholders, project, key);
    });
    return keys;
}

std::vector<std::string> DiskSnapshot::sheetPaths() const {
    std::vector<std::string> paths;
    for (const SideKey key : sheets())
        paths.push_back(listings.at(key).path);
    return paths;
}

bool DiskSnapshot::anyChanged(const std::vector<std::string>& listed) const {
    return std::ranges::any_of(listed, [this](const std::string& path) { return hasChanged(path); });
}

bool DiskSnapshot::isInOtherProjectsFolder(const std::string& listed) const {
    const std::filesystem::path folder = pathOfUtf8(listed).lexically_normal().parent_path();
    if (folder.has_parent_path() ||
        !(hasExtension(folder, levelFolderExtension) || hasExtension(folder, artFolderExtension)))
        return false;
    return placeOf(utf8Of(folder)) != placeOf(utf8Of(file.stem()) + utf8Of(folder.extension()));
}

std::vector<Problem> DiskSnapshot::unlistedLevels() const {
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

std::vector<const Placeholder*> DiskSnapshot::placeholdersIn(const Project& current) const {
    std::vector<const Placeholder*> standing;
    for (const Placeholder& placeholder : placeholders)
        if (placeholderFor(placeholders, current, placeholder.key) == &placeholder)
            standing.push_back(&placeholder);
    return standing;
}

} // namespace scrollwork
