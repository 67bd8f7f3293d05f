#pragma once

#include "core/base/geometry.h"

#include <cstdint>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>

// These mark a text for lupdate where it is written, so that Words::tr can be called only when it is needed. The scope
// is "Words", and the second is for a text with %n. They are spelled as in Qt, which lets both define them.
#define QT_TRANSLATE_NOOP(scope, x) x   // NOLINT(bugprone-macro-parentheses)
#define QT_TRANSLATE_N_NOOP(scope, x) x // NOLINT(bugprone-macro-parentheses)

namespace scrollwork {

template <class Unit>
std::ostream& operator<<(std::ostream& stream, Size<Unit> size) {
    return stream << size.width << " x " << size.height;
}

/// Joins text, numbers and sizes. User-facing sentences use Words::tr instead.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    (stream << ... << parts);
    return stream.str();
}

/// A message in the user's language, in UTF-8.
class Text : public std::string {
public:
    explicit Text(std::string text) : std::string(std::move(text)) {}

    /// Fills %1 to %9 in one pass, so a value that holds "%1" stays as it is.
    template <class... Values>
    std::string with(const Values&... values) const {
        return filled({concat(values)...});
    }

private:
    std::string filled(std::initializer_list<std::string> values) const;
};

/// Translates core's user-facing messages. Thread-safe.
struct Words {
#ifdef SEEN_ONLY_BY_LUPDATE
    Q_DECLARE_TR_FUNCTIONS(Words)
#endif
    /// Gives the whole text, with %n filled in if `count` is not negative.
    using Translator = std::string (*)(const char* source, const char* comment, int count);

    /// As in Qt: `comment` tells equal texts apart, and `count` fills %n and chooses the plural.
    static Text tr(const char* source, const char* comment = nullptr, std::optional<std::int64_t> count = {});

    /// Without a translator, which is the default, texts are in English.
    static void setTranslator(Translator translator);
};

/// Fills %n, and turns "(s)" into nothing for a count of 1 and "s" for any other.
std::string englishPlural(std::string_view source, std::int64_t count);

} // namespace scrollwork
