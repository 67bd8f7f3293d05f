#pragma once

#include "core/history/history.h"
#include "core/model/diff.h"

#include <QObject>

#include <functional>
#include <optional>

namespace scrollwork {

/// The open project, its history, and the level and layer that the user is working on. Every view reads it, and every
/// edit goes through it.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Project&)>;

    explicit Document(Project project);

    /// What the views show: the draft if there is one. References into it last until the next change.
    const Project& project() const { return m_shown; }
    const Project& committed() const { return m_history.current(); }
    const History& history() const { return m_history; }

    /// Starts again with another project and an empty history.
    void replace(Project project);

    /// Changes the committed project as one undo step, unless nothing comes of it. Drops any draft.
    void edit(const QString& label, const Edit& change);
    void editLevel(const QString& label, const std::function<void(Level&)>& change);
    void editLibrary(const QString& label, const std::function<void(Library&)>& change);

    /// Shows a project without making it part of the history, for the length of a drag.
    void setDraft(Project draft);
    /// Sets the draft to the committed project with `change` made to it.
    void draftEdit(const Edit& change);
    void commitDraft(const QString& label);
    void dropDraft();
    bool hasDraft() const { return m_hasDraft; }

    /// Each also opens the level in which the edit was made.
    /// During a drag they only cancel that.
    void undo() { m_hasDraft ? dropDraft() : goToStep(m_history.position() - 1); }
    void redo() { m_hasDraft ? dropDraft() : goToStep(m_history.position() + 1); }
    void goToStep(int position);

    bool isModified() const { return m_saved != committed(); }
    /// Records what is on disk now; nothing, for work that has no file yet and must not be lost.
    void setSaved(std::optional<Project> saved);

    LevelId levelId() const { return m_level; }
    const Level& level() const { return m_shown.levels[m_level]; }
    int layerIndex() const { return m_layer; }
    const Layer& layer() const { return level().layers[m_layer]; }
    /// The library that the user paints from: the layer's own, until another is selected.
    LibraryId libraryId() const { return m_library ? m_library : layer().library; }
    const Library& library() const { return m_shown.libraries[libraryId()]; }
    Colours colours() const { return shownColours(m_shown, level()); }
    /// A level opens on its background layer.
    void openLevel(LevelId id);
    void selectLayer(int index);
    /// Holds until another layer is selected.
    void selectLibrary(LibraryId id);

    /// Calls `act` with each changed() that includes any of `parts`, for as long as `receiver` exists.
    void whenChanged(const QList<bool Changes::*>& parts, QObject* receiver, const std::function<void()>& act) const;

signals:
    /// project() changed, by an edit, a draft or an undo.
    void changed(const scrollwork::Changes& changes);
    /// Another project was opened. levelOpened() and historyChanged() follow.
    void replaced();
    void levelOpened();
    /// Also follows levelOpened(), and any change of libraryId().
    void layerSelected();
    /// committed() or isModified() may have changed.
    void historyChanged();
    /// An undo or redo has happened, so that views can point out what it changed.
    void undoneOrRedone(const scrollwork::Changes& changes, const QString& description);
    /// A draft was dropped or overtaken, so the drag that made it must stop.
    void draftDropped();
    /// A short message for the user, such as why a click did nothing.
    void notice(const QString& message);

private:
    Changes show(Project project);
    void commit(Project project, const QString& label);

    History m_history;
    Project m_shown;
    std::optional<Project> m_saved;
    bool m_hasDraft = false;
    LevelId m_level;
    int m_layer = 0;
    LibraryId m_library;
};

} // namespace scrollwork
