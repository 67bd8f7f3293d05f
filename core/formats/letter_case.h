#pragma once

#include <algorithm>
#include <filesystem>
#include <string_view>

namespace scrollwork {

/// Goes by ASCII letters only, as DOS does.
inline bool sameInAnyCase(std::string_view a, std::string_view b) {
    const auto capital = [](char letter) { return letter >= 'a' && letter <= 'z' ? char(letter - 'a' + 'A') : letter; };
    return std::ranges::equal(a, b, {}, capital, capital);
}

/// `extension` has its dot.
inline bool hasExtension(const std::filesystem::path& file, std::string_view extension) {
    const std::u8string own = file.extension().u8string();
    return sameInAnyCase(std::string(own.begin(), own.end()), extension);
}

} // namespace scrollwork
