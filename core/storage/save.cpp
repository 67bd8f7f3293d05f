#include "core/storage/save.h"

#include "core/formats/dos/names.h"
#include "core/storage/export_mark.h"
#include "core/storage/leftovers.h"
#include "core/storage/transaction.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

namespace fs = std::filesystem;

/// The first copy has the file's name, and later ones a number too.
void backUp(const std::string& name, const Bytes& bytes, const fs::path& folder, Transaction& transaction) {
    for (int copy = 1;; ++copy) {
        const std::string kept = concat(exportBackupFolder, '/', name, copy > 1 ? concat('.', copy) : "");
        if (fileHolds(folder / pathOfUtf8(kept), bytes))
            return;
        if (!stampOf(folder / pathOfUtf8(kept))) {
            transaction.write(kept, bytes);
            return;
        }
    }
}

} // namespace

std::vector<Problem> writeExport(const std::vector<NamedBuffer>& files, const fs::path& folder, Progress& progress) {
    for (const NamedBuffer& file : files)
        if (file.name.empty() || file.name.front() == '.' || file.name.find_first_of("/\\:") != std::string::npos)
            throw FileError(file.name, Words::tr("an export cannot write a file of this name"));
    Transaction transaction(folder, progress);
    const std::vector<std::string> present = fileNamesIn(folder);
    std::vector<std::pair<fs::path, ByteView>> written;
    int copies = 0;
    for (const NamedBuffer& file : files) {
        progress.report(&file - files.data(), std::ssize(files));
        const std::optional<std::string> existing = matchName(present, file.name);
        const std::string name = existing.value_or(file.name);
        if (fileHolds(folder / pathOfUtf8(name), file.bytes))
            continue;
        const fs::path path = folder / pathOfUtf8(name);
        if (const Bytes old = existing ? readFile(path, 1024 * mebibyte).bytes : Bytes();
            existing && !isMarkedAsExported(path, old)) {
            backUp(name, old, folder, transaction);
            ++copies;
        }
        transaction.write(name, file.bytes);
        written.emplace_back(path, file.bytes);
    }
    transaction.commit();
    for (const auto& [path, bytes] : written)
        markAsExported(path, bytes);

    std::vector<Problem> warnings;
    if (copies > 0)
        warnings.push_back(
            {Severity::Warning,
             Words::tr("The export has replaced %n file(s) that it did not write. The old contents are kept in %1.",
                       nullptr, copies)
                 .with(utf8Of(folder / exportBackupFolder))});
    if (const std::optional<Problem> leftovers = warningOfLeftovers(files, folder))
        warnings.push_back(*leftovers);
    return warnings;
}

} // namespace scrollwork
