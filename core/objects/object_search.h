#pragma once

#include "core/model/progress.h"
#include "core/model/project.h"

namespace scrollwork {

/// All of these must hold. Text is matched as a part, by `contains`.
struct ObjectQuery {
    struct Term {
        std::string field; ///< Empty to look at the name, the type, the level, the text and every field.
        std::string text;
    };

    TypeId type; ///< None for any.
    std::vector<Term> terms;
    std::function<bool(std::string_view whole, std::string_view part)> contains;
};

/// Words such as `chest loot=gold`. Quotes keep a space within one: `"Old Mine"`.
std::vector<ObjectQuery::Term> parseTerms(std::string_view words);

struct FoundObject {
    LevelId level;
    int index = 0;

    bool operator==(const FoundObject&) const = default;
};

/// In the order of the levels. Defaults count as values.
std::vector<FoundObject> findObjects(const Project& project, const ObjectQuery& query,
                                     Progress& progress = Progress::ignored());

} // namespace scrollwork
