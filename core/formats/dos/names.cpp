#include "core/formats/dos/names.h"

#include "core/formats/wording.h"

namespace scrollwork {
namespace {

constexpr std::size_t longestStem = 8;
constexpr std::size_t longestExtension = 3;

bool isCapitalOrDigit(char letter) {
    return (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
}

bool isDosWord(const std::string& word, std::size_t longest) {
    return word.size() <= longest && std::ranges::all_of(upperCase(word), [](char letter) {
               return isCapitalOrDigit(letter) ||
                      std::string_view("!#$%&'()-@^_`{}~").find(letter) != std::string::npos;
           });
}

} // namespace

bool isDosDevice(const std::string& stem) {
    const std::string word = upperCase(stem);
    if (word.size() == 4 && word[3] >= '1' && word[3] <= '9')
        return word.starts_with("COM") || word.starts_with("LPT");
    return word == "CON" || word == "PRN" || word == "AUX" || word == "NUL" || word == "CLOCK$";
}

bool isDosName(const std::string& name) {
    const std::string stem = dosStemOf(name);
    return !stem.empty() && !isDosDevice(stem) && isDosWord(stem, longestStem) && !name.ends_with('.') &&
           isDosWord(name.substr(std::min(name.size(), stem.size() + 1)), longestExtension);
}

std::string dosNameOf(const std::string& title, const std::string& extension, int attempt) {
    std::string stem = upperCase(title);
    std::erase_if(stem, [](char letter) { return !isCapitalOrDigit(letter); });
    if (stem.empty() || isDosDevice(stem))
        stem += "DATA";
    const std::string suffix = attempt > 1 ? '_' + std::to_string(attempt) : "";
    return stem.substr(0, longestStem - suffix.size()) + suffix + extension;
}

std::string dosStemOf(const std::string& name) {
    return name.substr(0, name.rfind('.'));
}

std::optional<std::string> matchName(const std::vector<std::string>& names, const std::string& name) {
    auto found = std::ranges::find(names, name);
    if (found == names.end())
        found = std::ranges::find(names, upperCase(name), upperCase);
    return found == names.end() ? std::nullopt : std::optional(*found);
}

} // namespace scrollwork
