#include "core/formats/conflict_marks.h"

#include <algorithm>
#include <array>

namespace scrollwork {
namespace {

using TextLines = std::span<const std::string_view>;

std::vector<std::string_view> linesWithEnds(std::string_view text) {
    std::vector<std::string_view> lines;
    for (; !text.empty(); text.remove_prefix(lines.back().size()))
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    return lines;
}

} // namespace

Bytes withConflictMarks(std::string_view ours, std::string_view theirs) {
    const std::array lines{linesWithEnds(ours), linesWithEnds(theirs)};
    TextLines left = lines[0];
    TextLines right = lines[1];
    Bytes text;
    const auto take = [&](TextLines& side, std::size_t count) {
        for (const std::string_view line : side.first(count)) {
            append(text, line);
            if (!line.ends_with('\n'))
                text.push_back('\n');
        }
        side = side.subspan(count);
    };
    while (!left.empty() || !right.empty()) {
        if (!left.empty() && !right.empty() && left[0] == right[0]) {
            take(left, 1);
            right = right.subspan(1);
            continue;
        }
        // Aligns the two texts at their ends, and closes the conflict at the first line where they then agree.
        std::size_t rest = std::min(left.size(), right.size());
        while (rest > 0 && left.last(rest)[0] != right.last(rest)[0])
            --rest;
        append(text, "<<<<<<< ours\n");
        take(left, left.size() - rest);
        append(text, "=======\n");
        take(right, right.size() - rest);
        append(text, ">>>>>>> theirs\n");
    }
    return text;
}

Bytes withoutConflictMarks(std::string_view text, bool keepsOurs) {
    Bytes kept;
    bool keeps = true;
    for (const std::string_view line : linesWithEnds(text)) {
        if (line.starts_with("<<<<<<< ") || line.starts_with("=======") || line.starts_with(">>>>>>> "))
            keeps = line[0] == '>' || (line[0] == '<') == keepsOurs;
        else if (keeps)
            append(kept, line);
    }
    return kept;
}

} // namespace scrollwork
