#include "core/formats/project/deferred_level.h"

#include "core/formats/file_error.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/placeholders.h"
#include "core/text/words.h"

namespace scrollwork {

std::vector<Problem> dropLostWarps(Level& level, const std::set<LevelId>& present, int tileSize) {
    std::vector<Problem> notes;
    for (Object& object : level.objects) {
        if (!object.toLevel || present.contains(object.toLevel))
            continue;
        object.toLevel = {};
        notes.push_back(
            {Severity::Warning,
             Words::tr("A warp in \"%1\" led to a level that is gone. It now stays in its own level.").with(level.name),
             {.level = level.id, .cell = cellAt(object.bounds.centre(), tileSize)}});
    }
    return notes;
}

DeferredLevel::DeferredLevel(Level heading, std::string path, std::function<NamedBuffer()> fetch,
                             std::shared_ptr<const Setting> setting)
    : m_heading(std::move(heading)), m_path(std::move(path)), m_fetch(std::move(fetch)), m_setting(std::move(setting)) {
}

const DeferredLevel::Reading& DeferredLevel::reading() const {
    if (!m_isRead) {
        const std::scoped_lock lock(m_mutex);
        if (!m_isRead)
            m_reading = read();
        m_isRead = true;
    }
    return m_reading;
}

DeferredLevel::Reading DeferredLevel::read() const {
    const Project& project = m_setting->project;
    Reading reading;
    try {
        const NamedBuffer file = m_fetch();
        reading.level = decodeLevel(file, project);
        if (reading.level.id != m_heading.id)
            throw FileError(file.name, Words::tr("its id is not the one that it had when the project was opened"));
        reading.mends = dropLostWarps(reading.level, m_setting->levels, project.tileSize);
    } catch (const FileError& error) {
        reading = {placeholderLevel(project, m_path), error.what()};
        reading.level.id = m_heading.id;
    }
    return reading;
}

} // namespace scrollwork
