#include "widgets/markup/object_form.h"

#include "widgets/markup/event_editor.h"
#include "widgets/markup/kinds.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace scrollwork {
namespace {

constexpr int PixelRect::*boundsFields[] = {&PixelRect::x, &PixelRect::y, &PixelRect::width, &PixelRect::height};

} // namespace

ObjectForm::ObjectForm(MarkupSelection& selection)
    : m_selection(selection), m_form(new QFormLayout(this)), m_heading(new QLabel), m_name(new QLineEdit),
      m_facesLeft(new QCheckBox(tr("Faces left"))), m_toLevel(new QComboBox), m_events(new EventEditor(selection)) {
    m_heading->setWordWrap(true);
    m_name->setAccessibleName(tr("Object name"));
    m_facesLeft->setAccessibleName(m_facesLeft->text());
    m_form->addRow(m_heading);
    m_form->addRow(tr("Name"), m_name);
    m_form->addRow(tr("Box"), boundsRow());
    m_form->addRow(m_facesLeft);
    m_form->addRow(tr("Leads to"), warpRow());
    m_form->addRow(m_events);

    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (m_name->isModified())
            edit(tr("Rename Object"), [name = m_name->text().toStdString()](Object& object) { object.name = name; });
    });
    connect(m_facesLeft, &QCheckBox::clicked, this,
            [this](bool left) { edit(tr("Turn Object"), [left](Object& object) { object.facesLeft = left; }); });
    connect(&selection, &MarkupSelection::changed, this, &ObjectForm::refresh);
    refresh();
}

QLayout* ObjectForm::boundsRow() {
    const QString names[] = {tr("Left, in pixels"), tr("Top, in pixels"), tr("Width, in pixels"),
                             tr("Height, in pixels")};
    const QString prefixes[] = {tr("x "), tr("y "), tr("w "), tr("h ")};
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (std::size_t field = 0; field < m_bounds.size(); ++field) {
        QSpinBox* box = m_bounds[field] = new QSpinBox;
        box->setAccessibleName(names[field]);
        box->setToolTip(names[field]);
        box->setPrefix(prefixes[field]);
        box->setRange(field < 2 ? 0 : 1, maxLevelSide * maxTileSize);
        box->setButtonSymbols(QSpinBox::NoButtons);
        box->setKeyboardTracking(false);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(box, 1);
        connect(box, &QSpinBox::valueChanged, this, [this, field](int value) {
            edit(field < 2 ? tr("Move Object") : tr("Resize Object"), [&](Object& object) {
                const int by = value - object.bounds.*boundsFields[field];
                object.bounds =
                    draggedBounds(object.bounds, {field == 2, field == 3},
                                  field % 2 == 0 ? PixelPos{by, 0} : PixelPos{0, by}, 1, m_selection.levelPixels());
            });
        });
    }
    return row;
}

QWidget* ObjectForm::warpRow() {
    auto* show = new QPushButton(tr("Show"));
    show->setToolTip(tr("Go to where the warp arrives"));
    show->setAccessibleName(show->toolTip());
    m_toLevel->setAccessibleName(tr("The warp's level"));
    m_toLevel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_toLevel, 1);
    layout->addWidget(show);

    connect(m_toLevel, &QComboBox::activated, this, [this] {
        const LevelId toLevel{m_toLevel->currentData().toInt()};
        if (toLevel != m_selection.object()->toLevel)
            m_selection.document().edit(tr("Redirect Warp"), [&](Project& project) {
                redirectWarp(project, m_selection.document().levelId(), *m_selection.objectIndex(), toLevel);
            });
    });
    connect(show, &QPushButton::clicked, this, [this] {
        const Object warp = *m_selection.object();
        if (warp.toLevel)
            m_selection.document().openLevel(warp.toLevel);
        emit revealRequested(PixelRect::at(warp.to).grown(2 * m_selection.document().project().tileSize));
    });
    return row;
}

void ObjectForm::edit(const QString& label, const std::function<void(Object&)>& change) {
    if (const std::optional<int> index = m_selection.objectIndex())
        m_selection.document().editLevel(label, [&](Level& level) { change(level.objects.edit().at(*index)); });
    // Clamping may have made the edit a no-op, which emits no signal.
    refresh();
}

void ObjectForm::refresh() {
    const Object* object = m_selection.object();
    if (!object)
        return;
    const ObjectKindInfo& info = kindInfo(object->kind);
    m_heading->setText(QString("<b>%1.</b> %2").arg(info.name, info.purpose));
    m_name->setText(QString::fromStdString(object->name));
    m_name->setPlaceholderText(info.name);
    for (std::size_t field = 0; field < m_bounds.size(); ++field) {
        const QSignalBlocker quiet(m_bounds[field]);
        m_bounds[field]->setValue(object->bounds.*boundsFields[field]);
    }
    m_facesLeft->setChecked(object->facesLeft);

    m_toLevel->clear();
    m_toLevel->addItem(tr("This level"), 0);
    for (const Level& level : m_selection.document().project().levels)
        if (object->kind == ObjectKind::Warp && level.id != m_selection.document().levelId())
            m_toLevel->addItem(QString::fromStdString(level.name), level.id.value);
    m_toLevel->setCurrentIndex(std::max(0, m_toLevel->findData(object->toLevel.value)));

    m_form->setRowVisible(m_facesLeft, canFace(object->kind));
    m_form->setRowVisible(m_toLevel->parentWidget(), object->kind == ObjectKind::Warp);
    m_form->setRowVisible(m_events, object->kind == ObjectKind::Trigger);
}

} // namespace scrollwork
