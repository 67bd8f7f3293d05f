#include "widgets/document/document.h"

namespace scrollwork {

Document::Document(Project project)
    : m_history(project), m_shown(project), m_saved(std::move(project)), m_level(m_shown.levels[0].id),
      m_layer(level().backgroundLayer()) {}

void Document::replace(Project project) {
    dropDraft();
    m_history = History(project);
    m_saved = project;
    m_shown = std::move(project);
    m_level = m_shown.levels[0].id;
    m_layer = level().backgroundLayer();
    m_library = {};
    emit replaced();
    emit levelOpened();
    emit layerSelected();
    emit historyChanged();
}

void Document::edit(const QString& label, const Edit& change) {
    dropDraft();
    Project project = committed();
    change(project);
    commit(std::move(project), label);
}

void Document::editLevel(const QString& label, const std::function<void(Level&)>& change) {
    edit(label, [&](Project& project) { change(project.levels.edit(m_level)); });
}

void Document::editLibrary(const QString& label, const std::function<void(Library&)>& change) {
    edit(label, [&](Project& project) { change(project.libraries.edit(libraryId())); });
}

void Document::setDraft(Project draft) {
    m_hasDraft = true;
    show(std::move(draft));
}

void Document::draftEdit(const Edit& change) {
    Project project = committed();
    change(project);
    setDraft(std::move(project));
}

void Document::commitDraft(const QString& label) {
    if (std::exchange(m_hasDraft, false))
        commit(m_shown, label);
}

void Document::dropDraft() {
    if (!std::exchange(m_hasDraft, false))
        return;
    show(committed());
    emit draftDropped();
}

void Document::commit(Project project, const QString& label) {
    const bool differs = project != committed();
    if (differs)
        m_history.push(std::move(project), label.toStdString(), m_level);
    show(committed());
    if (differs)
        emit historyChanged();
}

void Document::goToStep(int position) {
    dropDraft();
    const int from = m_history.position();
    m_history.goTo(position);
    const int to = m_history.position();
    if (to == from)
        return;

    const History::Step& step = m_history.steps()[to < from ? to + 1 : to];
    const Changes changes = show(committed());
    if (!changes.levels.empty() && !changes.in(m_level))
        openLevel(changes.in(step.level) ? step.level : changes.levels.front().id);
    else if (changes.levels.empty() && m_shown.levels.contains(step.level))
        openLevel(step.level);
    emit historyChanged();
    emit undoneOrRedone(changes,
                        (to < from ? tr("Undone: %1") : tr("Redone: %1")).arg(QString::fromStdString(step.label)));
}

void Document::setSaved(std::optional<Project> saved) {
    m_saved = std::move(saved);
    emit historyChanged();
}

void Document::openLevel(LevelId id) {
    if (id == m_level)
        return;
    dropDraft();
    m_level = id;
    m_layer = level().backgroundLayer();
    m_library = {};
    emit levelOpened();
    emit layerSelected();
}

void Document::selectLayer(int index) {
    index = std::clamp(index, 0, level().layerCount() - 1);
    if (index == m_layer)
        return;
    dropDraft();
    m_layer = index;
    m_library = {};
    emit layerSelected();
}

void Document::selectLibrary(LibraryId id) {
    if (id == libraryId() || !committed().libraries.contains(id))
        return;
    dropDraft();
    m_library = id == layer().library ? LibraryId() : id;
    emit layerSelected();
}

void Document::whenChanged(const QList<bool Changes::*>& parts, QObject* receiver,
                           const std::function<void()>& act) const {
    connect(this, &Document::changed, receiver, [parts, act](const Changes& changes) {
        if (std::ranges::any_of(parts, [&](bool Changes::*part) { return changes.*part; }))
            act();
    });
}

Changes Document::show(Project project) {
    Changes changes = diff(m_shown, project);
    const int levelIndex = m_shown.levels.indexOf(m_level);
    const LibraryId oldLibrary = libraryId();
    const LibraryId oldOwnLibrary = layer().library;
    const int oldLayer = m_layer;
    m_shown = std::move(project);

    const bool levelGone = !m_shown.levels.contains(m_level);
    if (levelGone)
        m_level = m_shown.levels[std::min(levelIndex, m_shown.levels.size() - 1)].id;
    m_layer = levelGone ? level().backgroundLayer() : std::min(m_layer, level().layerCount() - 1);

    if (levelGone || layer().library != oldOwnLibrary || !m_shown.libraries.contains(m_library))
        m_library = {};
    if (levelGone)
        emit levelOpened();
    emit changed(changes);
    if (levelGone || m_layer != oldLayer || libraryId() != oldLibrary)
        emit layerSelected();
    return changes;
}

} // namespace scrollwork
