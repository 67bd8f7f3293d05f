#include "widgets/objects/object_list_panel.h"

#include "core/objects/values.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/painter/object_looks.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace scrollwork {

class ObjectListPanel::Table : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Results& results() const { return m_results; }
    void setResults(Results results) {
        // The same rows keep the user's choice and place among them.
        const bool hasSameRows = results.found == m_results.found;
        if (!hasSameRows)
            beginResetModel();
        m_results = std::move(results);
        if (!hasSameRows)
            endResetModel();
        else if (rowCount({}) > 0)
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, Values));
    }

    int rowCount(const QModelIndex&) const override { return int(m_results.found.size()); }
    int columnCount(const QModelIndex&) const override { return Values + 1; }

    QVariant headerData(int column, Qt::Orientation, int role) const override {
        const QStringList titles{ObjectListPanel::tr("Type"), ObjectListPanel::tr("Name"), ObjectListPanel::tr("Level"),
                                 ObjectListPanel::tr("Place"), ObjectListPanel::tr("Values")};
        return role == Qt::DisplayRole ? titles.value(column) : QVariant();
    }

    QVariant data(const QModelIndex& at, int role) const override {
        const Project& project = m_results.project;
        const Level& level = project.levels[m_results.found[at.row()].level];
        const Object& object = level.objects[m_results.found[at.row()].index];
        if (role == Qt::DecorationRole && at.column() == Type)
            return iconOf(project, level, project.types.of(object));
        if (role != Qt::DisplayRole)
            return {};
        switch (at.column()) {
        case Type: return nameOf(project.types.of(object));
        case Name: return QString::fromStdString(object.name);
        case LevelName: return QString::fromStdString(level.name);
        case Position: return QString("%1, %2").arg(object.bounds.x).arg(object.bounds.y);
        default: return valuesOf(level, object);
        }
    }

private:
    enum Column { Type, Name, LevelName, Position, Values };

    QString valuesOf(const Level& level, const Object& object) const {
        constexpr std::size_t longest = 200;
        QStringList parts;
        const auto add = [&](const Field& field, const Value& value) {
            if (!value.isMissing())
                parts << QString::fromStdString(field.name + '=' +
                                                valueText(m_results.project, level.id, value).substr(0, longest));
        };
        for (const Field& field : m_results.project.types.of(object).fields)
            add(field, valueOf(object.fields, field));
        for (const Field& property : object.properties)
            add(property, property.value);
        return parts.join("    ");
    }

    Results m_results;
};

ObjectListPanel::ObjectListPanel(Document& document)
    : m_document(document), m_words(new QLineEdit), m_type(nameBox(tr("Type to find"), 12)), m_count(new QLabel),
      m_table(new Table(this)), m_job([this](Results results) {
          m_count->setText(tr("%n object(s)", nullptr, int(results.found.size())));
          m_table->setResults(std::move(results));
      }) {
    m_words->setAccessibleName(tr("Words to find"));
    m_words->setPlaceholderText(tr("Find by name, level or value. For one field, type loot=gold"));
    m_type->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* view = new QTableView;
    view->setAccessibleName(tr("Objects"));
    view->setModel(m_table);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    view->horizontalHeader()->setDefaultSectionSize(140);
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view->horizontalHeader()->setStretchLastSection(true);
    view->horizontalHeader()->setHighlightSections(false);
    QWidget* header = widgetRow({m_type, m_words, m_count}, 10);
    header->layout()->setContentsMargins(6, 0, 6, 4);
    stackInto(this, {header, view}, view);

    const auto choose = [this, view](const QModelIndex& current) {
        const Results& results = m_table->results();
        const LevelId id = results.found[current.row()].level;
        // The rows may be of a moment ago.
        const Level* level = m_document.project().levels.find(id);
        if (!level || !level->objects.sharesWith(results.project.levels[id].objects))
            return;
        std::vector<int> indices;
        for (const QItemSelectionRange& range : view->selectionModel()->selection())
            for (int row = range.top(); row <= range.bottom(); ++row)
                if (results.found[row].level == id)
                    indices.push_back(results.found[row].index);
        if (!indices.empty())
            emit objectsChosen(id, indices);
    };
    connect(view, &QTableView::clicked, this, choose);
    connect(view, &QTableView::activated, this, choose);
    connect(m_words, &QLineEdit::textChanged, this, &ObjectListPanel::search);
    connect(m_type, &QComboBox::activated, this, &ObjectListPanel::search);
    connect(&document, &Document::historyChanged, this, &ObjectListPanel::search);
    connect(&document, &Document::replaced, this, &ObjectListPanel::listTypes);
    document.whenChanged({&Changes::types}, this, [this] { listTypes(); });
    listTypes();
}

void ObjectListPanel::startSearching() {
    m_words->setFocus();
    m_words->selectAll();
}

void ObjectListPanel::listTypes() {
    const QVariant current = m_type->currentData();
    m_type->clear();
    m_type->addItem(tr("All types"), 0);
    for (const ObjectType* type : ownTypesFirst(m_document.project().types))
        m_type->addItem(nameOf(*type), type->id.value);
    m_type->setCurrentIndex(std::max(0, m_type->findData(current)));
}

void ObjectListPanel::search() {
    if (!isVisible())
        return;
    const auto contains = [](std::string_view whole, std::string_view part) {
        return QString::fromUtf8(whole).contains(QString::fromUtf8(part), Qt::CaseInsensitive);
    };
    m_job.request(0, [project = m_document.committed(),
                      query = ObjectQuery{chosenId<ObjectType>(m_type), parseTerms(m_words->text().toStdString()),
                                          contains}](Progress& progress) {
        return Results{project, findObjects(project, query, progress)};
    });
}

} // namespace scrollwork
