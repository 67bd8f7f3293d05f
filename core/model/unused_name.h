#pragma once

#include <algorithm>
#include <string>

namespace scrollwork {

/// `wanted`, or that with the first number that makes it differ from the names of all `things`.
template <class Things>
std::string unusedName(const Things& things, const std::string& wanted) {
    const auto taken = [&](const std::string& name) {
        return std::ranges::any_of(things, [&](const auto& thing) { return thing.name == name; });
    };
    // "Level 2" goes on to "Level 3", not to "Level 2 2".
    const std::size_t lastLetter = wanted.find_last_not_of("0123456789");
    const bool numbered = lastLetter != std::string::npos && wanted[lastLetter] == ' ';
    const std::string stem = numbered ? wanted.substr(0, lastLetter) : wanted;

    std::string name = wanted;
    for (int number = 2; taken(name); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

} // namespace scrollwork
