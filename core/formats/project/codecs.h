#pragma once

#include "core/formats/json_outline.h"
#include "core/formats/letter_case.h"
#include "core/formats/project/json_node.h"
#include "core/formats/wording.h"
#include "core/model/grid.h"
#include "core/model/uid.h"

/// How the model's small values appear in JSON. See JsonNode.
namespace scrollwork::codec {

constexpr int maxCoordinate = 1 << 24;
constexpr int maxId = 1 << 30;

void hexBytes(const JsonNode& node, Bytes& bytes);
/// A list of exactly these numbers.
void numbers(const JsonNode& node, std::initializer_list<int*> values, int least = -maxCoordinate,
             int most = maxCoordinate);

struct HexLayout {
    int bits;   ///< At most.
    int digits; ///< At least.
    int perString;
    std::size_t most; ///< Numbers in all.
};

/// Hexadecimal numbers in a list of strings.
void hexTable(const JsonNode& node, std::vector<int>& values, HexLayout layout);

/// The members "size" and "rows" give a grid. When reading, `cells` must already have its size.
void gridSize(const JsonNode& node, CellSize& size);
void gridRows(const JsonNode& node, Grid& cells);

/// One cell, as a row spells it.
void cellWord(const JsonNode& node, Cell& cell);

/// The member "uid". One that is not such a number is the user's own.
template <class T>
void uid(const JsonNode& node, Id<T>& value) {
    if (node.reading() ? node.hasNumber("uid", firstUid, maxId) : bool(value))
        node.required("uid", value.value, [](const JsonNode& item, int& each) { item.number(each, firstUid, maxId); });
}

constexpr auto real(double least, double most) {
    return [=](const JsonNode& node, double& value) { node.real(value, least, most); };
}

constexpr auto number(int least, int most) {
    return [=](const JsonNode& node, auto& value) {
        int wide = value;
        node.number(wide, least, most);
        value = wide;
    };
}

constexpr auto text = [](const JsonNode& node, std::string& value) { node.text(value); };
constexpr auto flag = [](const JsonNode& node, bool& value) { node.flag(value); };
constexpr auto byte = number(0, 255);
constexpr auto tileNumber = number(0, maxTiles - 1);
constexpr auto id = [](const JsonNode& node, auto& value) { node.number(value.value, 1, maxId); };
constexpr auto point = [](const JsonNode& node, auto& value) { numbers(node, {&value.x, &value.y}); };
constexpr auto rect = [](const JsonNode& node, auto& value) {
    numbers(node, {&value.x, &value.y, &value.width, &value.height});
};

constexpr const char* noSuchPalette = QT_TRANSLATE_NOOP("Words", "the project has no palette with the id %1");
constexpr const char* noSuchLibrary = QT_TRANSLATE_NOOP("Words", "the project has no tile library with the id %1");
constexpr const char* noSuchSpriteList = QT_TRANSLATE_NOOP("Words", "the project has no sprite list with the id %1");
constexpr const char* noSuchSpriteSet = QT_TRANSLATE_NOOP("Words", "the project has no sprite set with the id %1");

/// The id of something in `catalogue`, which must outlive the codec. `noSuch` is one of the above.
template <class T>
auto idIn(const Catalogue<T>& catalogue, const char* noSuch) {
    return [&catalogue, noSuch](const JsonNode& node, Id<T>& value) {
        id(node, value);
        if (!catalogue.find(value))
            node.fail(Words::tr(noSuch).with(value.value));
    };
}

/// An enumeration, whose values are `names` in order. They are read in any letter case.
constexpr auto named(std::span<const std::string_view> names) {
    return [=]<class Enum>(const JsonNode& node, Enum& value) {
        std::string name(names[int(value)]);
        node.text(name);
        const auto found =
            std::ranges::find_if(names, [&](std::string_view each) { return sameInAnyCase(each, name); });
        if (found == names.end()) {
            std::string choices;
            for (const std::string_view choice : names)
                choices += concat(choices.empty() ? "" : ", ", choice);
            node.fail(Words::tr("\"%1\" is not one of %2").with(name.substr(0, 40), choices));
        }
        value = Enum(found - names.begin());
    };
}

/// For JsonNode::optional, which leaves out an empty std::optional.
template <class Codec>
constexpr auto maybe(Codec present) {
    return [=](const JsonNode& node, auto& value) { present(node, value ? *value : value.emplace()); };
}

template <class Codec>
constexpr auto listOf(Codec each, std::size_t most = maxJsonListLength) {
    return [=](const JsonNode& node, auto& values) {
        values.resize(node.items(values.size(), most));
        for (std::size_t index = 0; index < values.size(); ++index)
            each(node.item(index), values[index]);
    };
}

} // namespace scrollwork::codec
