#pragma once

#include "core/library/usage.h"
#include "widgets/document/selection.h"
#include "widgets/jobs/latest_job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace scrollwork {

/// Counts where the brush's tiles or an attribute are used, in every level. A click on a row selects those cells.
class UsesPanel : public QWidget {
    Q_OBJECT

public:
    UsesPanel(Document& document, Brush& brush, Selection& selection);

    void findChosenTiles();
    /// Goes to the next matching cell, in this layer and then in the following rows.
    void goToNext();

signals:
    void cellFound(scrollwork::CellPos cell);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void listSubjects();
    void search();
    void showUses(const std::vector<Use>& uses);
    Region openUse(int row);

    Document& m_document;
    Brush& m_brush;
    Selection& m_selection;
    QComboBox* m_subject;
    QLabel* m_total;
    QTreeWidget* m_table;
    UseQuery m_query;
    std::vector<Use> m_uses;
    std::optional<CellPos> m_visited;
    bool m_outdated = false;
    LatestJob<std::vector<Use>> m_job;
};

} // namespace scrollwork
