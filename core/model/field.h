#pragma once

#include "core/model/foreign_fields.h"
#include "core/model/value.h"

#include <algorithm>
#include <optional>

namespace scrollwork {

enum class FieldKind : std::uint8_t {
    Whole,
    Real,
    Bool,
    Text,
    Lines,
    Colour,
    Enum,
    Flags,
    File,
    Point,
    Path,
    Reference,
    Class,
};

constexpr int fieldKindCount = int(FieldKind::Class) + 1;

struct FieldType {
    FieldKind kind = FieldKind::Text;
    bool isList = false;
    EnumId choices;              ///< For Enum and Flags.
    TypeId members;              ///< For Class: the type whose fields it has.
    std::optional<double> least; ///< For numbers.
    std::optional<double> most;

    /// The type of one item of a list, or of a path.
    FieldType item() const {
        FieldType single = *this;
        if (!std::exchange(single.isList, false) && kind == FieldKind::Path)
            single.kind = FieldKind::Point;
        return single;
    }
    bool hasItems() const { return isList || kind == FieldKind::Path; }

    bool operator==(const FieldType&) const = default;
};

/// A field of an object type, whose value is the default, or a free property.
struct Field {
    std::string name;
    FieldType type;
    Value value;
    bool required = false;
    ForeignFields foreign;

    bool operator==(const Field&) const = default;
};

using Fields = std::vector<Field>;

constexpr int maxFields = 250;

/// Null when absent.
inline const Field* findField(const Fields& fields, std::string_view name) {
    const auto found = std::ranges::find(fields, name, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

/// The record's value for the field, or else the default.
inline const Value& valueOf(const Record& record, const Field& field) {
    const Value* own = findMember(record, field.name);
    return own ? *own : field.value;
}

/// Stores the value only if it differs from the default.
inline void setValue(Record& record, const Field& field, Value value) {
    if (value == field.value)
        removeMember(record, field.name);
    else
        setMember(record, field.name, std::move(value));
}

struct EnumType {
    EnumId id;
    std::string name;
    std::vector<std::string> values;
    ForeignFields foreign;

    bool operator==(const EnumType&) const = default;
};

} // namespace scrollwork
