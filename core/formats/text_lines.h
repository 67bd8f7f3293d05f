#pragma once

#include "core/formats/bytes.h"

#include <algorithm>

namespace scrollwork {

constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

/// A text file's contents without a byte order mark or a closing Ctrl-Z.
inline std::string_view plainText(ByteView bytes) {
    std::string_view text = asText(bytes);
    if (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    return text.substr(0, text.find(controlZ));
}

/// Calls visit(line, number), counting from 1, whichever way the lines end.
template <class Visit>
void forEachLine(std::string_view text, Visit visit) {
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t length =
            std::ranges::find_if(text, [](char letter) { return letter == '\r' || letter == '\n'; }) - text.begin();
        visit(text.substr(0, length), number);
        text.remove_prefix(length);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : !text.empty());
    }
}

} // namespace scrollwork
