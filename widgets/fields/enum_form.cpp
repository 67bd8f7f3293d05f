#include "widgets/fields/enum_form.h"

#include "core/model/unused_name.h"
#include "widgets/controls/name_list.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/fields/field_type_form.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QToolButton>

namespace scrollwork {
namespace {

/// Keeps Enter to itself, so that a dialog stays open for the next value.
class ValueEntry : public QLineEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override {
        QLineEdit::keyPressEvent(event);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            event->accept();
    }
};

} // namespace

EnumForm::EnumForm(Document& document)
    : m_document(document), m_name(new QLineEdit), m_values(new NameList(tr("Values of the enum"))),
      m_added(new ValueEntry) {
    m_name->setAccessibleName(tr("Name of the enum"));
    m_name->setToolTip(m_name->accessibleName());
    m_added->setAccessibleName(tr("New value"));
    m_added->setPlaceholderText(tr("Type a new value, then Enter"));
    m_values->setToolTip(tr("Double-click a value to rename it everywhere"));
    QToolButton* removeValue = iconButton("action-remove", tr("Remove the value"), this, [this] {
        if (const int row = m_values->currentRow(); row >= 0)
            editAskingFirst(m_document, this, tr("Remove Value"),
                            [&](Project& project) { return removeEnumValue(project, m_id, row); });
    });
    QToolButton* removeAll = iconButton("delete", tr("Delete the enum; its fields become text"), this, [this] {
        m_document.edit(tr("Delete Enum"), [this](Project& project) { removeEnum(project, m_id); });
    });
    stackInto(
        this,
        {widgetRow({new QLabel(tr("Values of")), m_name, removeAll}), m_values, widgetRow({m_added, removeValue})},
        m_values);
    layout()->setSpacing(4);

    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        const std::string name = m_name->text().trimmed().toStdString();
        if (m_name->isModified() && !name.empty() && m_document.project().enums.contains(m_id))
            m_document.edit(tr("Rename Enum"), [&](Project& project) {
                project.enums.edit(m_id).name.clear();
                project.enums.edit(m_id).name = unusedName(project.enums, name);
            });
    });
    connect(m_added, &QLineEdit::editingFinished, this, &EnumForm::addValues);
    connect(m_values, &NameList::renamed, this, &EnumForm::renameValue);
    connect(m_values, &NameList::moved, this, [this](int from, int to) {
        m_document.edit(tr("Reorder Values"),
                        [&](Project& project) { moveElement(project.enums.edit(m_id).values, from, to); });
    });
    document.whenChanged({&Changes::types}, this, [this] { refresh(m_values->currentRow()); });
}

void EnumForm::startAdding() {
    if (isVisible())
        m_added->setFocus();
}

void EnumForm::present(EnumId id) {
    const bool isSame = std::exchange(m_id, id) == id;
    refresh(isSame ? m_values->currentRow() : 0);
}

void EnumForm::refresh(int current) {
    const EnumType* choices = m_document.project().enums.find(m_id);
    setVisible(choices != nullptr);
    if (!choices)
        return;
    QStringList names;
    for (const std::string& value : choices->values)
        names << QString::fromStdString(value);
    m_name->setText(QString::fromStdString(choices->name));
    m_values->setNames(names, std::min(std::max(current, 0), int(names.size()) - 1));
}

void EnumForm::addValues() {
    const QStringList typed = m_added->text().split(',');
    m_added->clear();
    if (!m_document.project().enums.contains(m_id))
        return;
    m_document.edit(tr("Add Value"), [&](Project& project) {
        for (const QString& each : typed)
            if (const std::string value = each.trimmed().toStdString();
                !value.empty() && std::ranges::count(project.enums[m_id].values, value) == 0)
                project.enums.edit(m_id).values.push_back(value);
    });
}

void EnumForm::renameValue(int row, const QString& name) {
    const std::string wanted = name.toStdString();
    const std::vector<std::string> values = m_document.project().enums[m_id].values;
    if (wanted != values.at(row) && std::ranges::count(values, wanted) > 0)
        return emit m_document.notice(tr("The enum already has the value “%1”.").arg(name));
    m_document.edit(tr("Rename Value"), [&](Project& project) { renameEnumValue(project, m_id, row, wanted); });
}

} // namespace scrollwork
