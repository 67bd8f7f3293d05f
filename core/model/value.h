#pragma once

#include "core/model/uid.h"

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace scrollwork {

struct Reference {
    LevelId level; ///< None means the level that holds the reference.
    ObjectId object;

    bool operator==(const Reference&) const = default;
};

/// The member by which a file tells a reference from a record.
constexpr std::string_view referenceKey = "objectUid";

struct Member;
using Record = std::vector<Member>;

/// What a field holds. It has the shapes of JSON, so that a level can be read and merged without the project's types.
/// Colours, files and enum values are text. A point is a record of x and y.
struct Value {
    using List = std::vector<Value>;

    std::variant<std::monostate, bool, double, std::string, Reference, List, Record> data;

    template <class T>
    const T* as() const {
        return std::get_if<T>(&data);
    }
    template <class T>
    T* as() {
        return std::get_if<T>(&data);
    }
    bool isNull() const { return data.index() == 0; }
    /// Null, or an empty text or list.
    bool isMissing() const;

    bool operator==(const Value& other) const;
};

struct Member {
    std::string name;
    Value value;

    bool operator==(const Member&) const = default;
};

/// Null when absent.
const Value* findMember(const Record& record, std::string_view name);
void setMember(Record& record, const std::string& name, Value value);
void removeMember(Record& record, std::string_view name);

/// At any depth.
void forEachReference(const Value& value, const std::function<void(const Reference&)>& visit);
void editReferences(Value& value, const std::function<void(Reference&)>& edit);

} // namespace scrollwork
