#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QLineEdit;

namespace scrollwork {

class NameList;

/// An enum's name and values. Each edit is an undo step that carries every use along.
class EnumForm : public QWidget {
    Q_OBJECT

public:
    explicit EnumForm(Document& document);

    /// Hides itself if the project has no such enum.
    void present(EnumId id);
    /// Takes the keyboard for a new value, if it is in sight.
    void startAdding();

private:
    void refresh(int current);
    void addValues();
    void renameValue(int row, const QString& name);

    Document& m_document;
    EnumId m_id;
    QLineEdit* m_name;
    NameList* m_values;
    QLineEdit* m_added;
};

} // namespace scrollwork
