#pragma once

#include "core/formats/project/change_log.h"
#include "core/storage/descriptor.h"
#include "core/storage/stored.h"

namespace scrollwork {

/// Whose work a recovery folder holds.
struct WorkLabel {
    std::string title;
    std::string source;  ///< The file that was opened, if any.
    std::string version; ///< See versionOf.

    bool operator==(const WorkLabel&) const = default;
};

Bytes encodeWorkLabel(WorkLabel label);
/// Throws FileError.
WorkLabel decodeWorkLabel(const NamedBuffer& file);

/// Changes when any of the project's files does.
std::string versionOf(const Stored& stored);

/// Where one window keeps its unsaved work. The folder is locked for as long as this lives, so one that can be locked
/// has been abandoned. Failures throw FileError.
class RecoveryFolder {
public:
    /// Makes a new folder inside `root`.
    static std::unique_ptr<RecoveryFolder> createIn(const std::filesystem::path& root);
    /// Those that hold unsaved work, newest first. Others are removed.
    static std::vector<std::unique_ptr<RecoveryFolder>> abandonedIn(const std::filesystem::path& root);

    explicit RecoveryFolder(const std::filesystem::path& folder);

    /// Takes time in proportion to what has changed since the last call, or since `stored`, which may be empty.
    void keep(const Project& project, Stored stored, const WorkLabel& label);
    /// Whether it still needs some of the project's own files. Each `keep` copies more of them.
    bool leansOnDisk() const { return m_log.leansOnDisk(); }
    /// There is nothing to offer until the next `keep`.
    void withdraw();
    void discard();

    const std::optional<WorkLabel>& label() const { return m_label; }
    /// In seconds since 1970.
    std::int64_t keptAt() const;
    /// Levels that it has not copied yet may be fetched only while the project's files are as the label says.
    ReplayedProject read(Progress& progress = Progress::ignored(),
                         UnloggedLevels unlogged = UnloggedLevels::Fetch) const;

private:
    void appendStep(const Project& project, const Stored& stored);

    std::filesystem::path m_folder;
    Descriptor m_lock;
    std::optional<WorkLabel> m_label;
    ChangeLog m_log;
    std::int64_t m_room = 0; ///< Bytes that may be added before the log starts again.
};

} // namespace scrollwork
