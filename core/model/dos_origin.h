#pragma once

#include "core/model/shared.h"

#include <cstdint>
#include <string>
#include <vector>

namespace scrollwork {

/// A file that the editor does not change but an export must bring along, such as a title picture.
struct CarriedFile {
    std::string name;
    Shared<std::vector<std::uint8_t>> bytes;

    bool operator==(const CarriedFile&) const = default;
};

/// What a project remembers of the DOS game that it came from, so that an export gives that game back.
struct DosOrigin {
    std::vector<CarriedFile> carried;

    bool operator==(const DosOrigin&) const = default;
};

} // namespace scrollwork
