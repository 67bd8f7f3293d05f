#include "core/text/words.h"

#include <atomic>
#include <climits>

namespace scrollwork {
namespace {

std::atomic<Words::Translator> installedTranslator = nullptr;

void replaceEach(std::string& text, std::string_view mark, std::string_view replacement) {
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + replacement.size()))
        text.replace(at, mark.size(), replacement);
}

} // namespace

std::string Text::filled(std::initializer_list<std::string> values) const {
    std::string result;
    for (const char* letter = c_str(); *letter != '\0'; ++letter)
        if (const int place = letter[1] - '1'; *letter == '%' && place >= 0 && place < std::ssize(values)) {
            result += std::data(values)[place];
            ++letter;
        } else {
            result += *letter;
        }
    return result;
}

Text Words::tr(const char* source, const char* comment, std::optional<std::int64_t> count) {
    // A damaged file may give a count below zero, which a translator would take for none.
    if (const Translator translator = installedTranslator; translator && count.value_or(0) >= 0)
        return Text(translator(source, comment, int(std::min<std::int64_t>(count.value_or(-1), INT_MAX))));
    return Text(count ? englishPlural(source, *count) : source);
}

void Words::setTranslator(Translator translator) {
    installedTranslator = translator;
}

std::string englishPlural(std::string_view source, std::int64_t count) {
    std::string text(source);
    replaceEach(text, "(s)", count == 1 ? "" : "s");
    replaceEach(text, "%n", std::to_string(count));
    return text;
}

} // namespace scrollwork
