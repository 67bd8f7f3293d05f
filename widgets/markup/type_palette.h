#pragma once

#include "widgets/markup/object_tool.h"

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace scrollwork {

/// The types that can be placed. A click on one gives it to the object tool.
class TypePalette : public QWidget {
    Q_OBJECT

public:
    TypePalette(Document& document, ObjectTool& tool, const QList<QAction*>& commands);

signals:
    void chosen(scrollwork::TypeId type);
    void editWanted(scrollwork::TypeId type);

private:
    void listTypes();
    void markChoice();

    Document& m_document;
    ObjectTool& m_tool;
    QLineEdit* m_filter;
    QListWidget* m_list;
};

} // namespace scrollwork
