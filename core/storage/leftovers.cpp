#include "core/storage/leftovers.h"

#include "core/formats/file_error.h"
#include "core/formats/wording.h"
#include "core/storage/disk.h"
#include "core/storage/export_mark.h"

#include <set>

namespace scrollwork {
namespace {

/// A folder that is shared with other work may hold large files of the same kind, and an export must stay quick.
constexpr std::size_t largestLeftover = 32 * mebibyte;
constexpr int leftoversNamed = 5;

std::string kindOfFile(const std::string& name) {
    return upperCase(utf8Of(pathOfUtf8(name).extension()));
}

bool cameFromAnExport(const std::filesystem::path& file) {
    try {
        return isMarkedAsExported(file, readFile(file, largestLeftover).bytes);
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

std::optional<Problem> warningOfLeftovers(const std::vector<NamedBuffer>& files, const std::filesystem::path& folder) {
    std::set<std::string> names;
    std::set<std::string> kinds;
    for (const NamedBuffer& file : files) {
        names.insert(upperCase(file.name));
        kinds.insert(kindOfFile(file.name));
    }
    int count = 0;
    std::string list;
    for (const std::string& name : fileNamesIn(folder))
        if (!names.contains(upperCase(name)) && kinds.contains(kindOfFile(name)) &&
            cameFromAnExport(folder / pathOfUtf8(name)) && ++count <= leftoversNamed)
            list += concat(count > 1 ? ", " : "", name);
    if (count == 0)
        return std::nullopt;
    if (count > leftoversNamed)
        list = Words::tr("%1 and %n more", nullptr, count - leftoversNamed).with(list);
    return Problem{Severity::Warning,
                   Words::tr("The folder still holds %n file(s) from an earlier export that this one does not use: %1.",
                             nullptr, count)
                       .with(list)};
}

} // namespace scrollwork
