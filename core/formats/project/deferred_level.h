#pragma once

#include "core/formats/bytes.h"
#include "core/model/problem.h"
#include "core/model/project.h"

#include <mutex>
#include <set>

namespace scrollwork {

/// A merge or an edit by hand may have removed a level that others lead to. Warps to a level that is not `present`
/// then stay in their own, each with a note.
std::vector<Problem> dropLostWarps(Level& level, const std::set<LevelId>& present, int tileSize);

/// A level of which only the heading has been read. If the rest cannot be, its value is a placeholder's.
class DeferredLevel : public Deferred<Level> {
public:
    /// What the levels of one project are read against.
    struct Setting {
        Project project;
        std::set<LevelId> levels;
    };

    struct Reading {
        Level level;
        std::optional<std::string> failure; ///< Names the file.
        std::vector<Problem> mends;
    };

    /// `fetch` gives the whole file, or throws FileError. It may be called on any thread.
    DeferredLevel(Level heading, std::string path, std::function<NamedBuffer()> fetch,
                  std::shared_ptr<const Setting> setting);

    const Reading& reading() const;
    const Level& value() const override { return reading().level; }
    bool isRead() const override { return m_isRead; }

private:
    Reading read() const;

    Level m_heading;
    std::string m_path; ///< As listed.
    std::function<NamedBuffer()> m_fetch;
    std::shared_ptr<const Setting> m_setting;
    mutable std::mutex m_mutex;
    mutable std::atomic<bool> m_isRead = false;
    mutable Reading m_reading;
};

} // namespace scrollwork
