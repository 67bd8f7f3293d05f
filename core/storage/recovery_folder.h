#pragma once

#include "core/formats/project/change_log.h"
#include "core/storage/descriptor.h"
#include "core/storage/disk_snapshot.h"

namespace scrollwork {

/// Whose work a recovery folder holds.
struct RecoveryLabel {
    std::string title;
    std::string source;  ///< The file that was opened, if any.
    std::string version; ///< See versionOf.

    bool operator==(const RecoveryLabel&) const = default;
};

Bytes encodeRecoveryLabel(RecoveryLabel label);
/// Throws FileError.
RecoveryLabel decodeRecoveryLabel(const NamedBuffer& file);

/// Changes when any of the project's files does.
std::string versionOf(const DiskSnapshot& snapshot);

/// Where one window keeps its unsaved work. The folder is locked for as long as this lives, so one that can be locked
/// has been abandoned. Failures throw FileError.
class RecoveryFolder {
public:
    /// Makes a new folder inside `root`.
    static std::unique_ptr<RecoveryFolder> createIn(const std::filesystem::path& root);
    /// Those that hold unsaved work, newest first. Others are removed.
    static std::vector<std::unique_ptr<RecoveryFolder>> abandonedIn(const std::filesystem::path& root);

    explicit RecoveryFolder(const std::filesystem::path& folder);

    /// Takes time in proportion to what has changed since the last call.
    void keep(const Project& project, const std::vector<Placeholder>& placeholders, const RecoveryLabel& label);
    /// There is nothing to offer until the next `keep`.
    void withdraw();
    void discard();

    const std::optional<RecoveryLabel>& label() const { return m_label; }
    /// In seconds since 1970.
    std::int64_t keptAt() const;
    DecodedProject read(Progress& progress = Progress::ignored()) const;

private:
    std::filesystem::path m_folder;
    Descriptor m_lock;
    std::optional<RecoveryLabel> m_label;
    ChangeLog m_log;
    std::int64_t m_room = 0; ///< Bytes that may be added before the log starts again.
};

} // namespace scrollwork
