#include "widgets/history/history_panel.h"

#include "widgets/theme/theme.h"

#include <QAbstractListModel>

namespace scrollwork {
namespace {

class StepModel : public QAbstractListModel {
public:
    StepModel(const Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {}

    void refresh() {
        beginResetModel();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : int(m_document.history().steps().size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const History& history = m_document.history();
        if (index.row() >= rowCount({}))
            return {};
        if (role == Qt::ForegroundRole && index.row() > history.position())
            return themeColours().secondaryText;
        if (role != Qt::DisplayRole)
            return {};
        const History::Step& step = history.steps()[index.row()];
        if (index.row() == 0)
            return step.label.empty() ? HistoryPanel::tr("As opened") : HistoryPanel::tr("Oldest step kept");
        const Level* level = step.project.levels.find(step.level);
        return QString::fromStdString(step.label +
                                      (level && step.project.levels.size() > 1 ? " · " + level->name : ""));
    }

private:
    const Document& m_document;
};

} // namespace

HistoryPanel::HistoryPanel(Document& document) {
    setAccessibleName(tr("History"));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(40);
    auto* steps = new StepModel(document, this);
    setModel(steps);

    const auto follow = [this, steps, &document] {
        steps->refresh();
        setCurrentIndex(steps->index(document.history().position()));
    };
    connect(&document, &Document::historyChanged, this, follow);
    // Queued, since going to a step resets the model while its selection is still emitting this signal.
    connect(
        selectionModel(), &QItemSelectionModel::currentChanged, this,
        [this, &document] {
            if (currentIndex().isValid() && currentIndex().row() != document.history().position())
                document.goToStep(currentIndex().row());
        },
        Qt::QueuedConnection);
    follow();
}

} // namespace scrollwork
