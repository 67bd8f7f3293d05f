#pragma once

#include "core/formats/project/project_files.h"

/// A project as a file that only grows: each step holds what differs from the one before, down to single chunks, so
/// that a stroke on the largest level costs a few kilobytes. It is for this machine, and not for keeping.
namespace scrollwork {

class ChangeLog {
public:
    /// Where a level's file holds what the project does, if one does.
    using OnDisk = std::function<std::optional<Listing>(SideKey)>;

    /// The bytes to append. The first step holds everything but the files that placeholders stand in for, and some of
    /// the levels that are `onDisk` as they are in the project. Later steps bring those in a few at a time.
    /// Throws FileError, after which the log must be started again.
    Bytes step(const Project& project, const std::vector<Placeholder>& placeholders, const OnDisk& onDisk = {});
    /// Whether the last step left any level on disk.
    bool leansOnDisk() const { return m_leansOnDisk; }

private:
    Project m_last;
    Listings m_logged;
    bool m_leansOnDisk = false;
};

/// Gives a step's records their length and checksum.
Bytes sealedStep(Bytes records);

enum class UnloggedLevels : std::uint8_t { Fetch, LeaveOut };

struct ReplayedProject : DecodedProject {
    int levelsLeftOut = 0;
};

/// The project as of the last whole step. `outside` gives the files that it does not hold. Throws FileError.
ReplayedProject decodeChangeLog(const NamedBuffer& log, const SideSource& outside, Progress& progress,
                                UnloggedLevels unlogged = UnloggedLevels::Fetch);

} // namespace scrollwork
