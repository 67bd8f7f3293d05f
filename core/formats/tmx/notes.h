#pragma once

#include "core/formats/wording.h"
#include "core/model/problem.h"

#include <map>
#include <set>

namespace scrollwork::tmx {

/// What an import leaves out or approximates. Each sentence is reported once, with all the names that it applies to.
/// Pass a sentence without placeholders untranslated (only marked), since it may be added for every cell.
class Notes {
public:
    void add(const std::string& sentence) { m_names[sentence]; }
    void add(const std::string& sentence, const std::string& name) { m_names[sentence].insert(name); }

    std::vector<Problem> problems(const std::string& path) const {
        const std::string file = path.substr(path.find_last_of("/\\") + 1);
        constexpr int mostNames = 12;
        std::vector<Problem> all;
        for (const auto& [sentence, names] : m_names) {
            std::string message = concat(file, ": ", Words::tr(sentence.c_str()));
            int count = 0;
            for (const std::string& name : names)
                if (++count <= mostNames)
                    message += (count == 1 ? ": " : ", ") + inQuotes(name);
            if (count > mostNames)
                message = Words::tr("%1 and %n more", nullptr, count - mostNames).with(message);
            all.push_back({Severity::Warning, message + '.'});
        }
        return all;
    }

private:
    std::map<std::string, std::set<std::string>> m_names;
};

} // namespace scrollwork::tmx
