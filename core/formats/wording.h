#pragma once

#include "core/base/geometry.h"

#include <sstream>
#include <string>

namespace scrollwork {

template <class Unit>
std::ostream& operator<<(std::ostream& stream, Size<Unit> size) {
    return stream << size.width << " x " << size.height;
}

/// Joins text, numbers and sizes into a message.
template <class... Parts>
std::string phrase(const Parts&... parts) {
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    (stream << ... << parts);
    return stream.str();
}

/// "1 tile", "2 tiles".
inline std::string counted(std::int64_t count, std::string_view noun) {
    return phrase(count, ' ', noun, count == 1 ? "" : "s");
}

inline std::string inQuotes(std::string_view name) {
    return phrase('"', name, '"');
}

/// Changes ASCII letters only, as DOS does.
inline std::string upperCase(std::string text) {
    for (char& letter : text)
        if (letter >= 'a' && letter <= 'z')
            letter = char(letter - 'a' + 'A');
    return text;
}

} // namespace scrollwork
