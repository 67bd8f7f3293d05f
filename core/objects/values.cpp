#include "core/objects/values.h"

#include "core/text/words.h"

#include <charconv>
#include <cmath>
#include <set>

namespace scrollwork {
namespace {

std::optional<double> numberIn(const Value& value) {
    if (const bool* flag = value.as<bool>())
        return *flag;
    if (const std::string* text = value.as<std::string>()) {
        double number = 0;
        const auto [end, error] = std::from_chars(text->data(), text->data() + text->size(), number);
        return error == std::errc() && end == text->data() + text->size() && std::isfinite(number)
                   ? std::optional(number)
                   : std::nullopt;
    }
    return value.as<double>() ? std::optional(*value.as<double>()) : std::nullopt;
}

std::optional<std::string> textIn(const Value& value) {
    if (const bool* flag = value.as<bool>())
        return *flag ? "true" : "false";
    if (const double* number = value.as<double>())
        return numberText(*number);
    return value.as<std::string>() ? std::optional(*value.as<std::string>()) : std::nullopt;
}

bool isColourText(const std::string& text) {
    return (text.size() == 7 || text.size() == 9) && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
}

Value fittedNumber(const FieldType& type, const Value& value) {
    std::optional<double> number = numberIn(value);
    if (!number)
        return {};
    number = std::max(std::min(*number, type.most.value_or(*number)), type.least.value_or(-HUGE_VAL));
    return {type.kind == FieldKind::Whole ? std::clamp(std::round(*number), -maxWholeValue, maxWholeValue) : *number};
}

Value fittedRecord(const Project& project, const FieldType& type, const Value& value) {
    const ObjectType* members = project.types.find(type.members);
    if (!members || !value.as<Record>())
        return {};
    Record record;
    for (const Member& member : *value.as<Record>())
        if (const Field* field = findField(members->fields, member.name))
            record.push_back({member.name, fitted(project, field->type, member.value)});
    return {std::move(record)};
}

Value fittedSingle(const Project& project, const FieldType& type, const Value& value) {
    const std::optional<std::string> text = textIn(value);
    switch (type.kind) {
    case FieldKind::Whole:
    case FieldKind::Real: return fittedNumber(type, value);
    case FieldKind::Bool:
        if (text == "true" || text == "false")
            return {text == "true"};
        return numberIn(value) ? Value{numberIn(value) != 0} : Value();
    case FieldKind::Text:
    case FieldKind::Lines:
    case FieldKind::File: return text ? Value{*text} : Value();
    case FieldKind::Colour: return text && isColourText(*text) ? value : Value();
    case FieldKind::Enum: {
        const EnumType* choices = project.enums.find(type.choices);
        return text && choices && std::ranges::count(choices->values, *text) > 0 ? Value{*text} : Value();
    }
    case FieldKind::Point: return pointIn(value) ? value : Value();
    case FieldKind::Reference: return value.as<Reference>() ? value : Value();
    default: return fittedRecord(project, type, value);
    }
}

std::string joinedText(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts)
        text += (&part == parts.data() ? "" : ", ") + part;
    return text;
}

std::string describeNumber(const FieldType& type) {
    const std::string noun =
        type.kind == FieldKind::Whole ? ::scrollwork::Words::tr("a whole number") : ::scrollwork::Words::tr("a number");
    if (type.least && type.most)
        return ::scrollwork::Words::tr("%1 from %2 to %3").with(noun, numberText(*type.least), numberText(*type.most));
    if (type.least)
        return ::scrollwork::Words::tr("%1 of at least %2").with(noun, numberText(*type.least));
    return type.most ? ::scrollwork::Words::tr("%1 of at most %2").with(noun, numberText(*type.most)) : noun;
}

} // namespace

Value blankValue(const Project& project, const FieldType& type) {
    if (type.hasItems() || type.kind == FieldKind::Flags)
        return {Value::List()};
    switch (type.kind) {
    case FieldKind::Whole:
    case FieldKind::Real:
    case FieldKind::Bool: return fitted(project, type, {0.0});
    case FieldKind::Text:
    case FieldKind::Lines:
    case FieldKind::File: return {std::string()};
    case FieldKind::Class: return {Record()};
    default: return {};
    }
}

Value fitted(const Project& project, const FieldType& type, const Value& value) {
    const Value::List* list = value.as<Value::List>();
    if (value.isNull())
        return value;
    if (!type.hasItems() && type.kind != FieldKind::Flags)
        return !list ? fittedSingle(project, type, value) : list->empty() ? Value() : fitted(project, type, (*list)[0]);

    const FieldType itemType = type.hasItems() ? type.item() : FieldType{FieldKind::Enum, false, type.choices};
    Value::List items;
    for (const Value& item : list ? *list : Value::List{value})
        if (Value kept = fitted(project, itemType, item); !kept.isNull() || (item.isNull() && type.isList))
            items.push_back(std::move(kept));
    return {std::move(items)};
}

Value pointValue(Vertex point) {
    return {Record{{"x", {point.x}}, {"y", {point.y}}}};
}

std::optional<Vertex> pointIn(const Value& value) {
    const Record* record = value.as<Record>();
    const Value* x = record ? findMember(*record, "x") : nullptr;
    const Value* y = record ? findMember(*record, "y") : nullptr;
    if (!x || !y || !x->as<double>() || !y->as<double>())
        return std::nullopt;
    constexpr double farthest = 1 << 24;
    const Vertex point{*x->as<double>(), *y->as<double>()};
    return std::max(std::abs(point.x), std::abs(point.y)) <= farthest ? std::optional(point) : std::nullopt;
}

bool containsClass(const Project& project, TypeId outer, TypeId inner) {
    std::set<TypeId> seen{outer};
    for (std::vector<TypeId> waiting{outer}; !waiting.empty();) {
        const ObjectType* type = project.types.find(waiting.back());
        waiting.pop_back();
        for (std::size_t index = 0; type && index < type->fields.size(); ++index)
            if (const FieldType& held = type->fields[index].type;
                held.kind == FieldKind::Class && seen.insert(held.members).second)
                waiting.push_back(held.members);
    }
    return seen.contains(inner);
}

const Object* findObject(const Project& project, LevelId from, Reference reference) {
    const Level* level = project.levels.find(reference.level ? reference.level : from);
    const int index = level ? level->objects.indexOf(reference.object) : -1;
    return index < 0 ? nullptr : &level->objects[index];
}

const std::string& titleOf(const Project& project, const Object& object) {
    if (!object.name.empty())
        return object.name;
    return object.typeName.empty() ? project.types.of(object).name : object.typeName;
}

std::string valueText(const Project& project, LevelId from, const Value& value) {
    if (std::optional<std::string> text = textIn(value)) {
        std::ranges::replace(*text, '\n', ' ');
        return *text;
    }
    if (const std::optional<Vertex> point = pointIn(value))
        return concat('(', numberText(point->x), ", ", numberText(point->y), ')');
    if (const Reference* reference = value.as<Reference>()) {
        const Object* object = findObject(project, from, *reference);
        if (!object)
            return ::scrollwork::Words::tr("an object that is gone");
        if (!reference->level || reference->level == from)
            return titleOf(project, *object);
        return ::scrollwork::Words::tr("%1 in %2")
            .with(titleOf(project, *object), project.levels[reference->level].name);
    }
    std::vector<std::string> parts;
    if (const Value::List* list = value.as<Value::List>())
        for (const Value& item : *list)
            parts.push_back(valueText(project, from, item));
    if (const Record* record = value.as<Record>())
        for (const Member& member : *record)
            parts.push_back(member.name + ": " + valueText(project, from, member.value));
    return joinedText(parts);
}

std::string numberText(double number) {
    std::array<char, 32> letters{};
    char* const end = letters.data() + letters.size();
    const bool isWhole = number == std::round(number) && std::abs(number) <= maxWholeValue;
    return {letters.data(), isWhole ? std::to_chars(letters.data(), end, std::int64_t(number)).ptr
                                    : std::to_chars(letters.data(), end, number).ptr};
}

std::string describeType(const Project& project, const FieldType& type) {
    if (type.hasItems())
        return ::scrollwork::Words::tr("a list in which each item is %1").with(describeType(project, type.item()));
    const EnumType* choices = project.enums.find(type.choices);
    const std::string values = choices ? joinedText(choices->values) : "";
    const ObjectType* members = project.types.find(type.members);
    switch (type.kind) {
    case FieldKind::Whole:
    case FieldKind::Real: return describeNumber(type);
    case FieldKind::Bool: return ::scrollwork::Words::tr("true or false");
    case FieldKind::Colour: return ::scrollwork::Words::tr("a colour such as #ff8000");
    case FieldKind::Enum: return ::scrollwork::Words::tr("one of %1").with(values);
    case FieldKind::Flags: return ::scrollwork::Words::tr("a list of some of %1").with(values);
    case FieldKind::Point: return ::scrollwork::Words::tr("a point with an x and a y");
    case FieldKind::Reference: return ::scrollwork::Words::tr("a reference to an object");
    case FieldKind::Class:
        return ::scrollwork::Words::tr("values for the fields of \"%1\"").with(members ? members->name : "");
    default: return ::scrollwork::Words::tr("text");
    }
}

} // namespace scrollwork
