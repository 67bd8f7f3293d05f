#pragma once

#include <string>
#include <string_view>

namespace scrollwork {

constexpr int maxJsonDepth = 32;
constexpr int maxJsonMembers = 256;
constexpr int maxJsonValues = 1 << 22;

/// Throws FileError for text that would cost a parser far more time or memory than its length suggests.
void requireModestJson(const std::string& file, std::string_view text);

} // namespace scrollwork
