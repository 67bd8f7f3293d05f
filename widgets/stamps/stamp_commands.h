#pragma once

#include "widgets/actions/actions.h"
#include "widgets/document/brush.h"

namespace scrollwork {

/// The commands that store brushes in the project as stamps, and recall them.
class StampCommands : public QObject {
    Q_OBJECT

public:
    StampCommands(Document& document, Brush& brush, Actions& actions);

    Document& document() const { return m_document; }
    const std::vector<SavedStamp>& stamps() const { return *m_document.project().stamps; }
    QAction* storeAction() const { return m_store; }

    void recall(int index);
    void rename(int index, const QString& name);
    void remove(int index);
    void move(int from, int to);

signals:
    void recalled();

private:
    /// Stores the brush under digit `key`, replacing any stamp there. 0 means the first free digit.
    void store(int key);
    int indexOfKey(int key) const;
    void editStamps(const QString& label, const std::function<void(std::vector<SavedStamp>&)>& change);

    Document& m_document;
    Brush& m_brush;
    QAction* m_store;
};

} // namespace scrollwork
