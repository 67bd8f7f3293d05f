#pragma once

#include "core/formats/wording.h"
#include "core/model/problem.h"
#include "core/model/project.h"

#include <map>
#include <set>

namespace scrollwork::tmx {

/// What an import leaves out or approximates. Each sentence is reported once, with all the names that it applies to.
/// Pass a sentence without placeholders untranslated (only marked), since it may be added for every cell.
class Notes {
public:
    struct Note {
        std::set<std::string> names;
        std::function<bool(const Project&)> isResolved; ///< See Problem.
    };

    Note& add(const std::string& sentence) { return m_notes[sentence]; }
    Note& add(const std::string& sentence, const std::string& name) {
        add(sentence).names.insert(name);
        return add(sentence);
    }

    std::vector<Problem> problems(const std::string& path) const {
        const std::string file = path.substr(path.find_last_of("/\\") + 1);
        // A longer list goes on in another problem, since a list view cannot scroll well within one row.
        constexpr int mostNames = 100;
        std::vector<Problem> all;
        for (const auto& [sentence, note] : m_notes) {
            auto name = note.names.begin();
            do {
                std::string message = concat(file, ": ", Words::tr(sentence.c_str()));
                for (int count = 0; count < mostNames && name != note.names.end(); ++count)
                    message += (count == 0 ? ": " : ", ") + inQuotes(*name++);
                all.push_back({.severity = Severity::Warning, .message = message + '.', .isResolved = note.isResolved});
            } while (name != note.names.end());
        }
        return all;
    }

private:
    std::map<std::string, Note> m_notes;
};

/// For a note that is resolved once no level has such an object.
template <class Test>
auto untilNoObject(Test test) {
    return [test](const Project& project) {
        return std::ranges::none_of(project.levels, [&](const Level& level) {
            return std::ranges::any_of(level.objects, [&](const Object& object) { return test(object, project); });
        });
    };
}

} // namespace scrollwork::tmx
