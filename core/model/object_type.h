#pragma once

#include "core/model/object.h"

namespace scrollwork {

constexpr int maxTypeLimit = 100'000;

struct ObjectType {
    TypeId id;
    std::string name;
    Rgb colour{0xc9, 0xd1, 0xdc};
    ObjectKind actsAs = ObjectKind::Marker;
    ShapeKind shape = ShapeKind::Rectangle;
    PixelSize size;          ///< Of a new object. 0 x 0 stands for one cell, or two for a character or a door.
    int limit = 0;           ///< How many a level may have; 0 for any number.
    bool isPlaceable = true; ///< False for a class that only fields use.
    std::optional<ObjectTile> picture;
    Role sprite = Role::None; ///< Shown in the editor, if it has no picture.
    Fields fields;
    ForeignFields foreign;

    bool operator==(const ObjectType&) const = default;
};

constexpr int objectKindCount = int(ObjectKind::Marker) + 1;

constexpr TypeId builtInTypeId(ObjectKind kind) {
    return {int(kind) + 1};
}
constexpr bool isBuiltIn(TypeId id) {
    return id.value <= objectKindCount;
}
constexpr TypeId typeIdOf(const Object& object) {
    return object.type.value != 0 ? object.type : builtInTypeId(object.kind);
}

/// One of a dozen bright colours, by any number.
Rgb distinctColour(std::uint64_t number);

/// As it is in a project that has not changed it.
const ObjectType& builtInType(ObjectKind kind);

/// The built-in types, and those of the project. The project stores a built-in type only once it has been changed.
class TypeCatalogue {
public:
    /// Null when absent.
    const ObjectType* find(TypeId id) const;
    const ObjectType& operator[](TypeId id) const { return *find(id); }
    /// An object of an unknown type gets the built-in one of its kind.
    const ObjectType& of(const Object& object) const;
    /// The built-in ones first.
    std::vector<const ObjectType*> all() const;

    ObjectType& edit(TypeId id);

    Catalogue<ObjectType> stored;

    bool operator==(const TypeCatalogue&) const = default;
};

/// For lists, in which the user's own types matter most.
std::vector<const ObjectType*> ownTypesFirst(const TypeCatalogue& types);

/// The object's own tile, or else its type's.
inline const std::optional<ObjectTile>& pictureOf(const Object& object, const TypeCatalogue& types) {
    return object.tile ? object.tile : types.of(object).picture;
}

} // namespace scrollwork
