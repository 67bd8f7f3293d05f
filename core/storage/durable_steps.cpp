#include "core/storage/durable_steps.h"

#include "core/formats/file_error.h"
#include "core/storage/descriptor.h"

namespace scrollwork {

namespace fs = std::filesystem;

void requireDone(std::error_code failure, const fs::path& path, const char* outcome) {
    if (failure)
        throw FileError(utf8Of(path), Words::tr(outcome) + ": " + failure.message());
}

void writeNewFile(const fs::path& file, ByteView bytes, const fs::path& original) {
    std::error_code failure;
    const fs::file_status old = fs::status(original, failure);
    if (!fs::status_known(old))
        requireDone(failure, original);

    const Descriptor output(file, Descriptor::Opening::NewFile, original);
    // Not every file system has permissions.
    if (fs::exists(old))
        fs::permissions(file, old.permissions(), failure);
    output.write(bytes);
    output.sync();
}

void moveFile(const fs::path& from, const fs::path& to, const char* outcome) {
    std::error_code failure;
    fs::rename(from, to, failure);
    requireDone(failure, to, outcome);
}

void removeFile(const fs::path& file, const char* outcome) {
    std::error_code failure;
    fs::remove(file, failure);
    requireDone(failure, file, outcome);
}

void syncFolder(const fs::path& folder) {
    Descriptor(folder, Descriptor::Opening::Folder).sync();
}

void makeFolder(const fs::path& folder) {
    if (stampOf(folder))
        return;
    const fs::path parent = folderOfFile(folder);
    // A drive that is not there is its own parent.
    if (parent != folder)
        makeFolder(parent);
    std::error_code failure;
    fs::create_directory(folder, failure);
    requireDone(failure, folder, QT_TRANSLATE_NOOP("Words", "the folder cannot be made"));
    syncFolder(parent);
}

} // namespace scrollwork
