#include "core/formats/tmx/properties.h"

#include "core/formats/tmx/vocabulary.h"
#include "core/objects/values.h"

namespace scrollwork::tmx {
namespace {

Field fieldOf(const std::string& name, const Property& property) {
    constexpr std::pair<std::string_view, FieldKind> kinds[] = {
        {"int", FieldKind::Whole},    {"float", FieldKind::Real}, {"bool", FieldKind::Bool},
        {"color", FieldKind::Colour}, {"file", FieldKind::File},  {"object", FieldKind::Whole}};
    const Value text{property.text};
    const auto* kind = std::ranges::find(kinds, property.type, &std::pair<std::string_view, FieldKind>::first);
    const Value value = kind == std::end(kinds) ? Value() : fitted({}, {kind->second}, text);
    if (property.type == "object" && value.as<double>()) {
        const ObjectId target = objectIdOf(int(std::clamp<double>(*value.as<double>(), 0, firstDerivedUid)));
        return {name, {FieldKind::Reference}, target ? Value{Reference{{}, target}} : Value()};
    }
    // What does not suit its type stays as the text that it is.
    if (!value.isNull() || (kind != std::end(kinds) && property.text.empty()))
        return {name, {kind->second}, value};
    return {name, {property.text.find('\n') == std::string::npos ? FieldKind::Text : FieldKind::Lines}, text};
}

} // namespace

ObjectId objectIdOf(int tiledId) {
    return {tiledId > 0 && tiledId < firstDerivedUid - firstUid ? firstUid + tiledId : 0};
}

Fields fieldsOf(const Properties& properties, bool isOurs, Notes& notes) {
    Fields fields;
    for (const auto& [written, property] : properties) {
        const std::string name = isOurs && written.starts_with(ownPrefix) ? written.substr(ownPrefix.size()) : written;
        if (fields.size() == maxFields || findField(fields, name))
            notes.add(Words::tr("a thing may have %1 properties, so these are left out").with(maxFields), name);
        else
            fields.push_back(fieldOf(name, property));
    }
    return fields;
}

} // namespace scrollwork::tmx
