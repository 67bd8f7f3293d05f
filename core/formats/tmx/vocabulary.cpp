#include "core/formats/tmx/vocabulary.h"

#include "core/formats/project/spellings.h"

#include <charconv>

namespace scrollwork::tmx {

std::string bitKey(int bit) {
    return "bit" + std::to_string(bit);
}

std::string attributeKey(const Meanings& meanings, int bit) {
    if (bit < firstFreeBit)
        return key::sides[bit];
    const std::string& name = meanings[bit].name;
    const bool usable = !name.empty() && !name.starts_with("bit") && !name.starts_with(key::solid) &&
                        name != key::leaves && std::ranges::count(meanings, name, &AttributeMeaning::name) == 1;
    return usable ? name : bitKey(bit);
}

MarkerLabel MarkerLabel::of(const std::string& text) {
    if (const std::size_t open = text.rfind('('); open != std::string::npos && text.ends_with(')'))
        if (MarkerLabel label{text.substr(0, open > 0 ? open - 1 : 0), text.substr(open + 1, text.size() - open - 2)};
            label.text() == text)
            return label;
    return {text};
}

std::string MarkerLabel::text() const {
    return type.empty() ? name : name + (name.empty() ? "(" : " (") + type + ')';
}

ObjectKind kindCalled(std::string_view name) {
    constexpr std::pair<ObjectKind, std::string_view> kindWords[] = {
        {ObjectKind::Start, "start player spawn playerstart playerspawn spawnpoint startpoint hero"},
        {ObjectKind::Checkpoint, "checkpoint savepoint"},
        {ObjectKind::Walker, "walker walkerleft walkerright enemy"},
        {ObjectKind::Hopper, "hopper jumper"},
        {ObjectKind::Exit, "exit goal finish win levelend"},
        {ObjectKind::Warp, "warp"},
        {ObjectKind::Trigger, "trigger"},
    };
    for (const auto& [kind, words] : kindWords)
        if (isOneOf(name, words))
            return kind;
    return ObjectKind::Marker;
}

bool isReservedKey(const std::string& name) {
    using namespace key;
    const auto isAmong = [&](const auto& keys) { return std::ranges::find(keys, name) != std::end(keys); };
    constexpr std::array single{signature, levelName,   levelId,  backdrop,  screenWidth, screenHeight, rules,
                                camera,    classicRate, roomsX,   roomsY,    depth,       order,        tileset,
                                hidden,    uid,         collides, tileCount, solid,       leaves,       facesLeft,
                                marker,    actsAs,      toMap,    toLevel,   toX,         toY,          event};
    return isAmong(single) || isAmong(sides) || isAmong(codec::tuningNames) || name.starts_with("bit") ||
           name.starts_with(ownPrefix);
}

std::string wordOf(std::string_view name) {
    std::string word;
    for (const char letter : name)
        if (const char lower = char(letter | 0x20); lower >= 'a' && lower <= 'z')
            word += lower;
    return word;
}

bool isOneOf(std::string_view name, std::string_view words) {
    return (' ' + std::string(words) + ' ').find(' ' + wordOf(name) + ' ') != std::string::npos;
}

bool namesCollision(std::string_view name) {
    return isOneOf(name, "collision collisions collisionlayer collider colliders collide solid solids obstacles");
}

std::string takeText(Properties& properties, const std::string& name, const std::string& fallback) {
    const auto taken = properties.extract(name);
    return taken ? taken.mapped().text : fallback;
}

int takeNumber(Properties& properties, const std::string& name, int fallback, int least, int most) {
    const std::string text = takeText(properties, name);
    int number = fallback;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number >= least && number <= most ? number : fallback;
}

bool takeFlag(Properties& properties, const std::string& name, bool fallback) {
    const std::string text = takeText(properties, name, fallback ? "true" : "false");
    return text == "1" || isOneOf(text, "true yes");
}

} // namespace scrollwork::tmx
