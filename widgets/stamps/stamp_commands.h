#pragma once

#include "widgets/actions/actions.h"
#include "widgets/document/brush.h"

namespace scrollwork {

/// The commands that store brushes in the project as stamps, and recall them.
class StampCommands : public QObject {
    Q_OBJECT

public:
    using Stamps = std::vector<SavedStamp>;

    StampCommands(Document& document, Brush& brush, Actions& actions);

    Document& document() const { return m_document; }
    const Stamps& stamps() const { return *m_document.project().stamps; }
    QAction* storeAction() const { return m_store; }

    void recall(int index);
    void editStamps(const QString& label, const std::function<void(Stamps&)>& change);

signals:
    void recalled();

private:
    /// Stores the brush under digit `key`, replacing any stamp there. 0 means the first free digit.
    void store(int key);
    int indexOfKey(int key) const;

    Document& m_document;
    Brush& m_brush;
    QAction* m_store;
};

} // namespace scrollwork
