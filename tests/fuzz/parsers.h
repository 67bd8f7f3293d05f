#pragma once

#include "core/formats/bytes.h"

#include <stdexcept>

namespace scrollwork::test {

/// One libFuzzer target. `read` may throw FileError; anything else that stops it is a finding.
struct Parser {
    std::string_view name;
    void (*read)(const Bytes& input);
    std::vector<Bytes> (*seeds)(); ///< Good inputs to start from.
};

std::span<const Parser> parsers();

/// For what must hold of any input that is accepted.
inline void require(bool promise) {
    if (!promise)
        throw std::logic_error("what was read does not survive being written and read again");
}

} // namespace scrollwork::test
