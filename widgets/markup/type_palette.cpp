#include "widgets/markup/type_palette.h"

#include "widgets/controls/tool_strip.h"
#include "widgets/painter/object_looks.h"

#include <QLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace scrollwork {
namespace {

TypeId typeOf(const QListWidgetItem* item) {
    return {item->data(Qt::UserRole).toInt()};
}

} // namespace

TypePalette::TypePalette(Document& document, ObjectTool& tool, const QList<QAction*>& commands)
    : m_document(document), m_tool(tool), m_filter(new QLineEdit), m_list(new QListWidget) {
    m_filter->setAccessibleName(tr("Find a type"));
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_list->setAccessibleName(tr("Types to place"));
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({20, 20});
    m_list->setGridSize({108, std::max(26, fontMetrics().height() + 8)});
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::TabFocus);
    QList<QWidget*> header{m_filter};
    for (QAction* command : commands)
        header << toolButton(command);
    QWidget* row = widgetRow(header, 2);
    row->layout()->setContentsMargins(4, 2, 4, 4);
    stackInto(this, {row, m_list}, m_list);

    const auto choose = [this](const QListWidgetItem* item) { emit chosen(typeOf(item)); };
    connect(m_list, &QListWidget::itemClicked, this, choose);
    connect(m_list, &QListWidget::itemActivated, this, choose);
    connect(m_list, &QListWidget::itemDoubleClicked, this,
            [this](const QListWidgetItem* item) { emit editWanted(typeOf(item)); });
    connect(m_filter, &QLineEdit::textChanged, this, &TypePalette::listTypes);
    connect(m_filter, &QLineEdit::returnPressed, this, [this, choose] {
        if (m_list->count() > 0)
            choose(m_list->item(0));
    });
    connect(&tool, &ObjectTool::placingChanged, this, &TypePalette::markChoice);
    connect(&document, &Document::levelOpened, this, &TypePalette::listTypes);
    document.whenChanged({&Changes::types, &Changes::art}, this, [this] { listTypes(); });
    listTypes();
}

void TypePalette::listTypes() {
    m_list->clear();
    for (const ObjectType* type : ownTypesFirst(m_document.project().types)) {
        const QString name = nameOf(*type);
        if (!type->isPlaceable || !name.contains(m_filter->text().trimmed(), Qt::CaseInsensitive))
            continue;
        auto* item = new QListWidgetItem(iconOf(m_document.project(), m_document.level(), *type), name, m_list);
        item->setData(Qt::UserRole, type->id.value);
        item->setSizeHint(m_list->gridSize());
        item->setToolTip(QString("<b>%1.</b> %2").arg(name.toHtmlEscaped(), purposeOf(type->actsAs)));
    }
    markChoice();
}

void TypePalette::markChoice() {
    const std::optional<Placing> placing = m_tool.placing();
    m_list->clearSelection();
    for (int row = 0; row < m_list->count(); ++row)
        if (placing == Placing{typeOf(m_list->item(row))})
            m_list->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
}

} // namespace scrollwork
