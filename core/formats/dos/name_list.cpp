#include "core/formats/dos/name_list.h"

#include "core/formats/dos/names.h"
#include "core/formats/file_error.h"
#include "core/formats/letter_case.h"
#include "core/formats/text_lines.h"

#include <charconv>

namespace scrollwork {
namespace {

/// The count and the names. Like the game, it reads no further than it may need.
std::vector<std::string> wordsOf(ByteView file, NameListShape shape) {
    std::istringstream stream{std::string(plainText(file))};
    std::vector<std::string> words;
    for (std::string word; int(words.size()) <= shape.most * shape.namesEach && stream >> word;)
        words.push_back(word);
    return words;
}

/// 0 for a word that is no number.
int countIn(const std::string& word) {
    int count = 0;
    return *std::from_chars(word.data(), word.data() + word.size(), count).ptr == '\0' ? count : 0;
}

bool isDosText(std::string_view text) {
    text = text.substr(0, text.find(controlZ));
    return !text.starts_with(byteOrderMark) && std::ranges::count(text, '\r') == std::ranges::count(text, '\n');
}

} // namespace

std::vector<std::string> decodeNameList(const NamedBuffer& file, NameListShape shape) {
    const std::string_view text = asText(file.bytes);
    if (text.substr(0, 4).find('\0') != std::string_view::npos)
        throw FileError(file.name, Words::tr("this is not plain text; it may be binary or UTF-16"));
    std::vector<std::string> words = wordsOf(file.bytes, shape);
    if (words.empty())
        throw FileError(file.name, Words::tr("the file is empty"));
    const int count = countIn(words.front());
    if (count < 1 || count > shape.most)
        throw FileError(
            file.name,
            Words::tr("it must start with a count of 1 to %1").with(Words::tr(shape.things, nullptr, shape.most)));
    words.erase(words.begin());
    if (int(words.size()) < count * shape.namesEach)
        throw FileError(file.name, Words::tr("it has %n name(s), but needs %1 for %2", nullptr, std::ssize(words))
                                       .with(count * shape.namesEach, Words::tr(shape.things, nullptr, count)));
    words.resize(count * shape.namesEach);
    return words;
}

Bytes encodeNameList(const std::vector<std::string>& names, NameListShape shape, const Bytes& original) {
    const std::vector<std::string> before = wordsOf(original, shape);
    const int count = int(names.size()) / shape.namesEach;
    bool unchanged = before.size() > names.size() && countIn(before.front()) == count && isDosText(asText(original));
    Bytes bytes;
    append(bytes, concat(count, "\r\n"));
    for (std::size_t index = 0; index < names.size(); ++index) {
        const bool inPlace = index + 1 < before.size() && sameInAnyCase(before[index + 1], names[index]);
        append(bytes, (inPlace ? before[index + 1] : matchName(before, names[index]).value_or(names[index])) + "\r\n");
        unchanged &= inPlace;
    }
    return unchanged ? original : bytes;
}

} // namespace scrollwork
