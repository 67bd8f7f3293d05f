#pragma once

#include "core/formats/bytes.h"

namespace scrollwork::test {

/// One libFuzzer target. `read` may throw FileError; anything else that stops it is a finding.
struct Parser {
    std::string_view name;
    void (*read)(const Bytes& input);
    std::vector<Bytes> (*seeds)(); ///< Good inputs to start from.
};

std::span<const Parser> parsers();

} // namespace scrollwork::test
