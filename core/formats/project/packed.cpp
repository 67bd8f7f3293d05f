#include "core/formats/project/packed.h"

#include "core/formats/file_error.h"
#include "core/formats/project/project_files.h"
#include "core/text/words.h"

namespace scrollwork {

std::vector<Bytes> packProject(const Project& project) {
    std::vector<Bytes> parts(1);
    Listings listings;
    for (const SideKey key : sideKeysOf(project)) {
        listings[key].path = std::to_string(parts.size());
        parts.push_back(encodeSideFile(project, key, listings[key]));
    }
    parts[0] = encodeProjectFile(project, listings);
    return parts;
}

Project unpackProject(const std::vector<Bytes>& parts, const std::string& name) {
    const auto fetch = [&](const std::string& path, std::size_t) {
        for (std::size_t index = 0; index < parts.size(); ++index)
            if (path == std::to_string(index))
                return NamedBuffer{name, parts[index]};
        throw FileError(name, Words::tr("a part is missing"));
    };
    DecodedProject decoded = decodeProject(fetch("0", 0), {fetch}, Progress::ignored());
    if (!decoded.placeholders.empty())
        throw FileError(name, Words::tr("a part is damaged"));
    return std::move(decoded.project);
}

} // namespace scrollwork
