#include "core/storage/open.h"
#include "core/storage/save_project.h"

namespace scrollwork {
namespace {

Project wholeProjectIn(const std::filesystem::path& file, Progress& progress) {
    std::string cause;
    try {
        Opened opened = openFile(file, progress);
        if (opened.snapshot && opened.snapshot->placeholders.empty())
            return std::move(opened.project);
        cause = opened.snapshot ? opened.snapshot->placeholders.front().cause : "";
    } catch (const FileError& error) {
        cause = error.what();
    }
    throw FileError(utf8Of(file),
                    Words::tr("it cannot be read whole, so it is not replaced; choose another name (%1)").with(cause));
}

std::filesystem::path freeNameBeside(const std::filesystem::path& file) {
    for (int attempt = 1;; ++attempt) {
        const std::string name =
            concat(utf8Of(file.stem()), "-replaced", attempt > 1 ? concat('-', attempt) : "", projectExtension);
        if (std::filesystem::path place = file.parent_path() / pathOfUtf8(name); !stampOf(asOnDisk(place)))
            return place;
    }
}

} // namespace

std::optional<std::filesystem::path> keepReplacedProject(const std::filesystem::path& file, const Project& next,
                                                         Progress& progress) {
    if (!stampOf(file))
        return std::nullopt;
    const Project old = wholeProjectIn(file, progress);
    if (old == next)
        return std::nullopt;
    std::filesystem::path copy = freeNameBeside(file);
    saveProject(old, copy, progress);
    return copy;
}

} // namespace scrollwork
