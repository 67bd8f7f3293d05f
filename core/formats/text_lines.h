#pragma once

#include "core/formats/bytes.h"

#include <algorithm>

namespace scrollwork {

/// A text file's contents without a byte order mark or a closing Ctrl-Z.
inline std::string_view plainText(ByteView bytes) {
    std::string_view text = asText(bytes);
    if (text.starts_with("\xef\xbb\xbf"))
        text.remove_prefix(3);
    return text.substr(0, text.find(controlZ));
}

/// Calls visit(line, number), counting from 1, whichever way the lines end.
template <class Visit>
void forEachLine(std::string_view text, Visit visit) {
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t length = std::min(text.size(), text.find_first_of("\r\n"));
        visit(text.substr(0, length), number);
        text.remove_prefix(length);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : !text.empty());
    }
}

} // namespace scrollwork
