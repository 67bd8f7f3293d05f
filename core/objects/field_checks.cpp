#include "core/objects/field_checks.h"

#include "core/objects/owners.h"
#include "core/objects/values.h"
#include "core/text/words.h"

#include <map>

namespace scrollwork {
namespace {

/// A fault in a type's default would otherwise be told once for each of thousands of objects.
constexpr int mostOfOneKind = 100;

class ProblemList {
public:
    ProblemList(std::vector<Problem>& problems, Severity severity) : m_problems(problems), m_severity(severity) {}

    template <class Message>
    void add(const Place& place, Message message) {
        if (++m_count <= mostOfOneKind)
            m_problems.push_back({m_severity, message(), place});
    }

    /// `sentence` is marked for translation, and has %n for the count.
    void sayHowManyMore(const char* sentence) {
        if (m_count > mostOfOneKind)
            m_problems.push_back({m_severity, Words::tr(sentence, nullptr, m_count - mostOfOneKind)});
    }

private:
    std::vector<Problem>& m_problems;
    Severity m_severity;
    int m_count = 0;
};

bool lacksRequired(const Project& project, const Field& field, const FieldType& type, const Value& value) {
    if (field.required && value.isMissing() && type == field.type)
        return true;
    if (type.kind != FieldKind::Class)
        return false;
    if (const Value::List* items = value.as<Value::List>(); items && type.isList)
        return std::ranges::any_of(*items,
                                   [&](const Value& item) { return lacksRequired(project, field, type.item(), item); });
    const ObjectType* members = project.types.find(type.members);
    return members && value.as<Record>() && std::ranges::any_of(members->fields, [&](const Field& member) {
               return lacksRequired(project, member, member.type, valueOf(*value.as<Record>(), member));
           });
}

void checkLimits(const Project& project, const Level& level, Report& report) {
    std::map<TypeId, int> counts;
    for (int index = 0; index < std::ssize(level.objects); ++index) {
        const Object& object = level.objects[index];
        const ObjectType& type = project.types.of(object);
        if (type.limit > 0 && ++counts[type.id] == type.limit + 1)
            report.problems.push_back(
                {Severity::Warning,
                 Words::tr("Level \"%1\" has more objects of the type \"%2\" than its limit of %3.")
                     .with(level.name, type.name, type.limit),
                 {.level = level.id,
                  .cell = level.bounds().nearest(cellAt(object.bounds.centre(), project.tileSize)),
                  .object = index}});
    }
}

} // namespace

void checkFields(const Project& project, Report& report) {
    std::map<LevelId, std::unordered_set<int>> idsByLevel;
    const auto exists = [&](LevelId id, ObjectId object) {
        const auto [ids, isNew] = idsByLevel.try_emplace(id);
        if (const Level* level = isNew ? project.levels.find(id) : nullptr)
            for (const Object& each : level->objects)
                ids->second.insert(each.id.value);
        return ids->second.contains(object.value);
    };
    ProblemList missing(report.problems, Severity::Warning);
    ProblemList dangling(report.problems, Severity::Warning);
    forEachField(project, [&](const Place& owner, const std::string& name, const Field* field, const Value& value) {
        if (field && lacksRequired(project, *field, field->type, value))
            missing.add(owner, [&] {
                return Words::tr("The field \"%1\" of %2 needs a value.").with(name, describeOwner(project, owner));
            });
        bool dangles = false;
        forEachReference(
            value, [&](const Reference& to) { dangles |= !exists(to.level ? to.level : owner.level, to.object); });
        if (dangles)
            dangling.add(owner, [&] {
                return Words::tr("The field \"%1\" of %2 refers to an object that is gone.")
                    .with(name, describeOwner(project, owner));
            });
    });
    missing.sayHowManyMore(QT_TRANSLATE_N_NOOP("Words", "A value is missing from %n more field(s)."));
    dangling.sayHowManyMore(QT_TRANSLATE_N_NOOP("Words", "Objects that are gone are named by %n more field(s)."));
    for (const Level& level : project.levels)
        checkLimits(project, level, report);
}

std::vector<Problem> findWrongValues(const Project& project, const std::function<std::string(const Place&)>& fileOf) {
    std::vector<Problem> problems;
    ProblemList wrong(problems, Severity::Error);
    forEachField(project, [&](const Place& owner, const std::string& name, const Field* field, const Value& value) {
        if (field && fitted(project, field->type, value) == value)
            return;
        wrong.add(owner, [&] {
            constexpr std::size_t longestQuote = 60;
            const std::string subject = describeOwner(project, owner);
            return field ? Words::tr("%1: the field \"%2\" of %3 must be %4, not \"%5\".")
                               .with(fileOf(owner), name, subject, describeType(project, field->type),
                                     valueText(project, owner.level, value).substr(0, longestQuote))
                         : Words::tr("%1: %2 has a value for \"%3\", but its type has no such field.")
                               .with(fileOf(owner), subject, name);
        });
    });
    for (const Level& level : project.levels)
        for (int index = 0; index < std::ssize(level.objects); ++index)
            if (const Object& object = level.objects[index];
                !object.typeName.empty() || !project.types.find(typeIdOf(object))) {
                const Place place{.level = level.id, .object = index};
                wrong.add(place, [&] {
                    return Words::tr("%1: %2 is of a type that the project does not have.")
                        .with(fileOf(place), describeOwner(project, place));
                });
            }
    wrong.sayHowManyMore(QT_TRANSLATE_N_NOOP("Words", "The files have %n more wrong value(s)."));
    return problems;
}

bool hasWrongValues(Project project, const Place& place) {
    const Catalogue<Level> levels = std::exchange(project.levels, {});
    if (const Level* level = levels.find(place.level))
        project.levels.append(*level);
    return std::ranges::any_of(findWrongValues(project, [](const Place&) { return std::string(); }),
                               [&](const Problem& problem) { return problem.place.level == place.level; });
}

} // namespace scrollwork
