#include "core/formats/keys.h"

#include "core/formats/file_error.h"
#include "core/formats/letter_case.h"
#include "core/formats/text_lines.h"
#include "core/text/words.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

namespace scrollwork {
namespace {

constexpr std::array<std::string_view, keyCount> keyNames{"left", "right", "up", "down", "jump", "shoot", "kick"};
constexpr std::string_view noKeys = "none";

/// Takes the next word off a line. Empty at its end, or at a comment.
std::string_view takeWord(std::string_view& line) {
    const auto isGap = [](char letter) { return letter == ' ' || letter == '+' || (letter >= '\t' && letter <= '\r'); };
    const auto start = std::ranges::find_if_not(line, isGap);
    const auto end = std::find_if(start, line.end(), [&](char letter) { return isGap(letter) || letter == '#'; });
    line = {end, line.end()};
    return {start, end};
}

/// Appends the frames of one line, and gives the cause if it makes no sense.
std::optional<std::string> readKeysLine(std::string_view line, std::vector<Input>& inputs) {
    std::string_view word = takeWord(line);
    if (word.empty())
        return {};

    std::uint64_t frames = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), frames);
    if (end != word.data() + word.size())
        return Words::tr("it must start with a count of frames, as in \"30 right\"");
    if (error != std::errc() || frames > maxReplayFrames - inputs.size())
        return Words::tr("a replay may have at most %1 frames").with(maxReplayFrames);
    if (word = takeWord(line); word.empty())
        return Words::tr("the count must be followed by keys, or by \"none\"");

    Input input;
    for (; !word.empty(); word = takeWord(line)) {
        const auto isWord = [&](std::string_view name) { return sameInAnyCase(name, word); };
        if (const auto name = std::ranges::find_if(keyNames, isWord); name != keyNames.end())
            input = input.with(Key(name - keyNames.begin()));
        else if (!isWord(noKeys))
            return Words::tr("\"%1\" is not one of left, right, up, down, jump, shoot, kick and none")
                .with(word.substr(0, 40));
    }
    inputs.insert(inputs.end(), frames, input);
    return {};
}

std::string namesOf(Input input) {
    std::string names;
    for (int key = 0; key < keyCount; ++key)
        if (input.holds(Key(key)))
            names += concat(names.empty() ? "" : "+", keyNames.at(key));
    return names.empty() ? std::string(noKeys) : names;
}

} // namespace

std::vector<Input> decodeKeys(const NamedBuffer& file) {
    if (asText(file.bytes).find('\0') != std::string_view::npos)
        throw FileError(file.name, Words::tr("this is not plain text; it may be binary or UTF-16"));

    std::vector<Input> inputs;
    forEachLine(plainText(file.bytes), [&](std::string_view line, int number) {
        if (const std::optional<std::string> cause = readKeysLine(line, inputs))
            throw FileError(file.name, Words::tr("line %1").with(number), *cause);
    });
    return inputs;
}

Bytes encodeKeys(std::span<const Input> inputs) {
    Bytes bytes;
    for (auto first = inputs.begin(); first != inputs.end();) {
        const auto next = std::find_if(first, inputs.end(), [first](Input input) { return input != *first; });
        append(bytes, concat(next - first, ' ', namesOf(*first), '\n'));
        first = next;
    }
    return bytes;
}

} // namespace scrollwork
