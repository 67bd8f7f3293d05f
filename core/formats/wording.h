#pragma once

#include "core/text/words.h"

namespace scrollwork {

/// "1 tile", "2 tiles", for the command line, which is in English.
inline std::string counted(std::int64_t count, std::string_view noun) {
    return englishPlural(concat("%n ", noun, "(s)"), count);
}

inline std::string inQuotes(std::string_view name) {
    return concat('"', name, '"');
}

/// Changes ASCII letters only, as DOS does.
inline std::string upperCase(std::string text) {
    for (char& letter : text)
        if (letter >= 'a' && letter <= 'z')
            letter = char(letter - 'a' + 'A');
    return text;
}

} // namespace scrollwork
