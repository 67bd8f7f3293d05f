#pragma once

#include "core/base/roles.h"
#include "core/model/library.h"

namespace scrollwork {

/// A library's tile as an object's picture. It is stretched to the object's box.
struct ObjectTile {
    LibraryId library;
    Cell cell;

    bool operator==(const ObjectTile&) const = default;
};

constexpr int defaultTextSize = 16;
constexpr int maxTextSize = 1000;

struct Object {
    ObjectKind kind = ObjectKind::Marker; ///< What it acts as in play, which its type decides.
    PixelRect bounds;                     ///< Its box to the nearest pixel. Characters stand on the bottom edge.
    std::string name;
    bool facesLeft = false;
    LevelId toLevel;        ///< A warp's level; none means its own.
    PixelPos to;            ///< Where a warp centres the player's feet.
    std::uint8_t event = 0; ///< What a trigger fires.
    ForeignFields foreign;

    ObjectId id;          ///< Unique in its level. See ObjectList for objects with none.
    TypeId type;          ///< None for the built-in type of its kind.
    std::string typeName; ///< As a file has it. Empty in a project, unless that lacks the type.
    LayerId layer;        ///< None means above all layers.
    Record fields;        ///< Those that differ from the type's defaults.
    Fields properties;
    bool isToLevelUnsure = false; ///< Two levels had the id `toLevel`, and the user has not yet said which is meant.

    ShapeKind shape = ShapeKind::Rectangle;
    Box fraction; ///< What its box has beyond `bounds`.
    double rotation = 0;
    std::vector<Vertex> points;
    std::optional<ObjectTile> tile;
    bool hidesPicture = false;
    std::string text;
    int textSize = defaultTextSize;

    Box box() const;
    void setBox(Box exact);
    Shape geometry() const { return {shape, box(), rotation, points}; }
    void setGeometry(Shape from);
    /// The whole pixels around it, as it is rotated. Never empty.
    PixelRect extent() const;

    /// Calls `visit` with each value of its fields and properties.
    template <class SomeObject, class Visit>
    static void forEachValue(SomeObject& object, Visit visit) {
        for (auto& field : object.fields)
            visit(field.value);
        for (auto& property : object.properties)
            visit(property.value);
    }

    bool operator==(const Object&) const = default;
};

/// Play knows only upright boxes. A point has a cell that stands on it.
PixelRect boundsInPlay(const Object& object, int tileSize);

/// A level's objects, from back to front. Copies share them, so that an edit of the level's cells does not copy them.
///
/// An object that a file gave no id has none until the list is first edited. It then gets one that is derived from its
/// name or place, so that every branch gives it the same.
class ObjectList {
public:
    using value_type = Object;
    using const_iterator = std::vector<Object>::const_iterator;

    ObjectList() = default;
    ObjectList(std::vector<Object> objects) : m_objects(std::move(objects)) {}
    ObjectList(std::initializer_list<Object> objects) : m_objects(objects) {}

    const std::vector<Object>& all() const { return *m_objects; }
    const_iterator begin() const { return all().begin(); }
    const_iterator end() const { return all().end(); }
    std::size_t size() const { return all().size(); }
    bool empty() const { return all().empty(); }
    const Object& operator[](std::size_t index) const { return all().at(index); }

    /// -1 when absent.
    int indexOf(ObjectId id) const;
    /// The same objects, each with an id.
    ObjectList identified() const;

    /// Gives every object an id first. Each call looks at the whole list, so a loop should keep the reference.
    std::vector<Object>& edit();
    /// For building a level. Gives out no ids.
    void append(Object object) { m_objects.edit().push_back(std::move(object)); }

    bool sharesWith(const ObjectList& other) const { return m_objects.sharesWith(other.m_objects); }
    bool operator==(const ObjectList&) const = default;

private:
    Shared<std::vector<Object>> m_objects;
};

/// Each of `added` that has no id, or one that is taken, gets a new one. References among them follow.
void appendObjects(ObjectList& list, std::vector<Object> added);

/// An object that has only gained its id has not changed.
bool sameButForId(Object a, const Object& b);

} // namespace scrollwork
