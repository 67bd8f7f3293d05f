#include "core/objects/object_search.h"

#include "core/objects/values.h"

#include <map>

namespace scrollwork {
namespace {

class ObjectMatcher {
public:
    ObjectMatcher(const Project& project, const ObjectQuery& query) : m_project(project), m_query(query) {}

    bool matches(const Level& level, const Object& object, const ObjectQuery::Term& term) {
        const ObjectType& type = m_project.types.of(object);
        const auto has = [&](const std::string& text) { return m_query.contains(text, term.text); };
        const auto fieldHas = [&](const Field& field, const Value& value) {
            if (term.field.empty())
                return has(field.name) || holds(level.id, value, term.text);
            return field.name.size() == term.field.size() && m_query.contains(field.name, term.field) &&
                   (term.text.empty() ? value.isMissing() : holds(level.id, value, term.text));
        };
        return (term.field.empty() && (has(object.name) || has(type.name) || has(level.name) || has(object.text))) ||
               std::ranges::any_of(
                   type.fields, [&](const Field& field) { return fieldHas(field, valueOf(object.fields, field)); }) ||
               std::ranges::any_of(object.properties, [&](const Field& field) { return fieldHas(field, field.value); });
    }

private:
    bool holds(LevelId from, const Value& value, const std::string& text) {
        if (const Value::List* items = value.as<Value::List>())
            return std::ranges::any_of(*items, [&](const Value& item) { return holds(from, item, text); });
        if (const Record* members = value.as<Record>())
            return std::ranges::any_of(*members, [&](const Member& member) { return holds(from, member.value, text); });
        const Reference* to = value.as<Reference>();
        if (!to)
            return m_query.contains(valueText(m_project, from, value), text);
        // Looking each target up in its level's list would take the square of the number of objects.
        if (m_targets.empty())
            for (const Level& level : m_project.levels)
                for (const Object& object : level.objects)
                    m_targets[{level.id, object.id}] = &object;
        const auto target = m_targets.find({to->level ? to->level : from, to->object});
        return target != m_targets.end() && m_query.contains(titleOf(m_project, *target->second), text);
    }

    const Project& m_project;
    const ObjectQuery& m_query;
    std::map<std::pair<LevelId, ObjectId>, const Object*> m_targets;
};

} // namespace

std::vector<ObjectQuery::Term> parseTerms(std::string_view words) {
    std::vector<ObjectQuery::Term> terms(1);
    bool isQuoted = false;
    for (const char letter : words) {
        if (letter == '"')
            isQuoted = !isQuoted;
        else if (letter == ' ' && !isQuoted)
            terms.emplace_back();
        else if (letter == '=' && !isQuoted && terms.back().field.empty())
            std::swap(terms.back().field, terms.back().text);
        else
            terms.back().text += letter;
    }
    std::erase_if(terms, [](const ObjectQuery::Term& term) { return term.field.empty() && term.text.empty(); });
    return terms;
}

std::vector<FoundObject> findObjects(const Project& project, const ObjectQuery& query, Progress& progress) {
    ObjectMatcher matcher(project, query);
    std::vector<FoundObject> found;
    for (const Level& level : project.levels)
        for (int index = 0; index < std::ssize(level.objects); ++index) {
            progress.report(index, std::ssize(level.objects));
            const Object& object = level.objects[index];
            const auto holds = [&](const ObjectQuery::Term& term) { return matcher.matches(level, object, term); };
            if ((!query.type || typeIdOf(object) == query.type) && std::ranges::all_of(query.terms, holds))
                found.push_back({level.id, index});
        }
    return found;
}

} // namespace scrollwork
