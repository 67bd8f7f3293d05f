#pragma once

#include "core/formats/bytes.h"

#include <filesystem>
#include <map>
#include <optional>

/// While several files of a folder are being replaced, a hidden folder inside it holds the new ones, the old ones and
/// a plan. For as long as the plan exists, the change has not happened.
namespace scrollwork {

constexpr std::string_view journalFolder = ".scrollwork-journal";

struct Plan {
    struct Change {
        std::string name;
        bool existed = false;
        std::optional<std::uint32_t> checksum; ///< Of the new bytes; none for a removal.
    };

    std::vector<std::string> newFolders;
    std::vector<Change> changes;
};

Bytes encodePlan(Plan plan);
/// A plan that was cut short is empty, since nothing is touched before it is whole.
Plan decodePlan(const NamedBuffer& file);

class Journal {
public:
    /// The caller must hold the folder's lock.
    explicit Journal(const std::filesystem::path& folder) : m_folder(folder), m_path(folder / journalFolder) {}

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path planFile() const { return m_path / "plan"; }
    /// The file that a change replaces or removes. For a link that is written through, that is its target.
    std::filesystem::path target(const Plan::Change& change) const;
    /// Where the two versions of change number `index` wait.
    std::filesystem::path newFile(const Plan& plan, std::size_t index) const { return staged(plan, index, ".new"); }
    std::filesystem::path oldFile(const Plan& plan, std::size_t index) const { return staged(plan, index, ".old"); }

    /// Where `name` leads. Throws FileError if that is hidden or outside the folder.
    std::filesystem::path place(const std::string& name) const;

    void writePlan(const Plan& plan) const;
    void syncFoldersOf(const Plan& plan) const;
    /// For each file that an unfinished change has replaced or removed, where its old version is.
    std::map<std::filesystem::path, std::filesystem::path> oldVersions() const;
    /// Undoes an unfinished change, and removes the journal. A file that someone has changed since stays as it is.
    /// Throws FileError, and can then be tried again.
    void rollBack() const;
    /// Removes what waits beside the targets of links.
    void removeStaged(const Plan& plan) const;

private:
    Plan readPlan() const;
    bool isApplied(const Plan::Change& change) const;
    std::filesystem::path staged(const Plan& plan, std::size_t index, const char* extension) const;

    std::filesystem::path m_folder;
    std::filesystem::path m_path;
};

} // namespace scrollwork
