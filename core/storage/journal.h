#pragma once

#include "core/formats/bytes.h"

#include <filesystem>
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
    std::filesystem::path newFile(std::size_t change) const { return m_path / (std::to_string(change) + ".new"); }
    std::filesystem::path oldFile(std::size_t change) const { return m_path / (std::to_string(change) + ".old"); }

    /// Where `name` leads. Throws FileError if that is hidden or outside the folder.
    std::filesystem::path place(const std::string& name) const;

    void writePlan(const Plan& plan) const;
    void syncFoldersOf(const Plan& plan) const;
    /// Undoes what there is of an unfinished change, and removes the journal. A file that someone has changed since
    /// stays as it is. Throws FileError, and can then be tried again.
    void settle() const;

private:
    void undo(const Plan::Change& change, std::size_t index) const;

    std::filesystem::path m_folder;
    std::filesystem::path m_path;
};

} // namespace scrollwork
