#include "core/storage/stored.h"

#include "core/formats/dos/names.h"
#include "core/formats/file_error.h"

namespace scrollwork {

std::filesystem::path asOnDisk(const std::filesystem::path& path) {
    if (isCompiledIn(path) || !path.has_filename() || stampOf(path))
        return path;
    const std::optional<std::string> name = matchName(fileNamesIn(folderOfFile(path)), utf8Of(path.filename()));
    return name ? path.parent_path() / pathOfUtf8(*name) : path;
}

std::filesystem::path Stored::placeOf(const std::string& listed) const {
    return asOnDisk((file.parent_path() / pathOfUtf8(listed)).lexically_normal());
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

bool Stored::anyWatchedHasChanged() const {
    return std::ranges::any_of(watched(), [this](const std::string& listed) { return hasChanged(listed); });
}

std::vector<const Placeholder*> Stored::standingIn(const Project& current) const {
    std::vector<const Placeholder*> standing;
    for (const Placeholder& placeholder : placeholders)
        if (placeholderFor(placeholders, current, placeholder.key) == &placeholder)
            standing.push_back(&placeholder);
    return standing;
}

} // namespace scrollwork
