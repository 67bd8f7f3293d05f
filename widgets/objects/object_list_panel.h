#pragma once

#include "core/objects/object_search.h"
#include "widgets/document/document.h"
#include "widgets/jobs/latest_job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace scrollwork {

/// Every object in the project, to search by type, name and field.
class ObjectListPanel : public QWidget {
    Q_OBJECT

public:
    explicit ObjectListPanel(Document& document);

    void startSearching();

signals:
    /// The user has chosen rows. These are those of them that are in the level of the current row.
    void objectsChosen(scrollwork::LevelId level, const std::vector<int>& indices);

protected:
    void showEvent(QShowEvent*) override { search(); }

private:
    class Table;
    struct Results {
        Project project;
        std::vector<FoundObject> found;
    };

    void listTypes();
    void search();

    Document& m_document;
    QLineEdit* m_words;
    QComboBox* m_type;
    QLabel* m_count;
    Table* m_table;
    LatestJob<Results> m_job;
};

} // namespace scrollwork
