#include "core/formats/json_limits.h"

#include "core/formats/file_error.h"
#include "core/formats/wording.h"

#include <array>

namespace scrollwork {
namespace {

std::size_t closingQuote(std::string_view text, std::size_t opening) {
    std::size_t quote = text.find('"', opening + 1);
    while (quote != std::string_view::npos && (quote - text.find_last_not_of('\\', quote - 1)) % 2 == 0)
        quote = text.find('"', quote + 1);
    return std::min(quote, text.size());
}

} // namespace

void requireModestJson(const std::string& file, std::string_view text) {
    std::array<int, maxJsonDepth + 1> members{};
    int depth = 0;
    int values = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        switch (text[at]) {
        case '"': at = closingQuote(text, at); break;
        case '[':
        case '{':
            if (++depth > maxJsonDepth)
                throw FileError(file, phrase("the JSON is nested more than ", maxJsonDepth, " deep"));
            members[depth] = 0;
            [[fallthrough]];
        case ',':
            if (++values > maxJsonValues)
                throw FileError(file, phrase("the JSON has more than ", maxJsonValues, " values"));
            break;
        case ']':
        case '}': depth = std::max(0, depth - 1); break;
        case ':':
            if (++members[depth] > maxJsonMembers)
                throw FileError(file, phrase("a JSON object has more than ", maxJsonMembers, " members"));
            break;
        }
    }
}

} // namespace scrollwork
