#include "core/model/value.h"

#include <algorithm>

namespace scrollwork {
namespace {

template <class SomeValue, class Visit>
void visitReferences(SomeValue& value, const Visit& visit) {
    if (auto* reference = value.template as<Reference>())
        visit(*reference);
    else if (auto* list = value.template as<Value::List>())
        for (auto& item : *list)
            visitReferences(item, visit);
    else if (auto* record = value.template as<Record>())
        for (auto& member : *record)
            visitReferences(member.value, visit);
}

} // namespace

bool Value::isMissing() const {
    return isNull() || (as<std::string>() && as<std::string>()->empty()) || (as<List>() && as<List>()->empty());
}

bool Value::operator==(const Value& other) const {
    return data == other.data;
}

const Value* findMember(const Record& record, std::string_view name) {
    const auto found = std::ranges::find(record, name, &Member::name);
    return found == record.end() ? nullptr : &found->value;
}

void setMember(Record& record, const std::string& name, Value value) {
    if (const auto found = std::ranges::find(record, name, &Member::name); found != record.end())
        found->value = std::move(value);
    else
        record.push_back({name, std::move(value)});
}

void removeMember(Record& record, std::string_view name) {
    std::erase_if(record, [name](const Member& member) { return member.name == name; });
}

void forEachReference(const Value& value, const std::function<void(const Reference&)>& visit) {
    visitReferences(value, visit);
}

void editReferences(Value& value, const std::function<void(Reference&)>& edit) {
    visitReferences(value, edit);
}

} // namespace scrollwork
