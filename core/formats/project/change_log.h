#pragma once

#include "core/formats/project/project_files.h"

/// A project as a file that only grows: each step holds what differs from the one before, down to single chunks, so
/// that a stroke on the largest level costs a few kilobytes. It is for this machine, and not for keeping.
namespace scrollwork {

class ChangeLog {
public:
    /// The bytes to append. The first step holds everything but the files that have placeholders. Throws FileError,
    /// after which the log must be started again.
    Bytes step(const Project& project, const std::vector<Placeholder>& placeholders);

private:
    Project m_last;
    Listings m_logged;
};

/// Gives a step's records their length and checksum.
Bytes sealedStep(Bytes records);

/// The project as of the last whole step. `outside` gives the files that it does not hold. Throws FileError.
DecodedProject decodeChangeLog(const NamedBuffer& log, const SideSource& outside, Progress& progress);

} // namespace scrollwork
