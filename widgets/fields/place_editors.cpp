#include "core/objects/values.h"
#include "widgets/controls/number_edit.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/fields/value_editor.h"
#include "widgets/theme/icons.h"

#include <QPushButton>
#include <QToolButton>

namespace scrollwork {
namespace {

class PointEditor : public ValueEditor {
public:
    PointEditor(const FieldContext& context, const FieldType& type, const QString& name)
        : ValueEditor(context, type, name), m_x(new NumberEdit(ValueEditor::tr("%1: x").arg(name))),
          m_y(new NumberEdit(ValueEditor::tr("%1: y").arg(name))) {
        fillWith({m_x, m_y, iconButton("target", ValueEditor::tr("Pick %1 in the level").arg(name), this, [this] {
                      m_context.picker.pickPoint(this, m_home.origin, false,
                                                 [this](Vertex point) { emit edited(pointValue(point)); });
                  })});
        for (const auto& [edit, axis] : {std::pair(m_x, &Vertex::x), std::pair(m_y, &Vertex::y)})
            connect(edit, &NumberEdit::edited, this, [this, member = axis](std::optional<double> number) {
                Vertex point = current().value_or(Vertex());
                point.*member = number.value_or(0);
                emit edited(number ? fitted(project(), m_type, pointValue(point)) : Value());
            });
    }

private:
    std::optional<Vertex> current() const { return m_value ? pointIn(*m_value) : std::nullopt; }

    void refresh() override {
        const std::optional<Vertex> point = current();
        m_x->present(point ? std::optional(point->x) : std::nullopt, m_value ? "x" : placeholder());
        m_y->present(point ? std::optional(point->y) : std::nullopt, m_value ? "y" : placeholder());
    }

    NumberEdit* m_x;
    NumberEdit* m_y;
};

class ReferenceEditor : public ValueEditor {
public:
    ReferenceEditor(const FieldContext& context, const FieldType& type, const QString& name)
        : ValueEditor(context, type, name),
          m_show(
              iconButton("find", ValueEditor::tr("Go to the object of %1").arg(name), this, [this] { showTarget(); })),
          m_clear(iconButton("close", ValueEditor::tr("Clear %1").arg(name), this, [this] { emit edited({}); })) {
        m_pick->setAccessibleName(name);
        m_pick->setToolTip(ValueEditor::tr("Press, and then click an object in any level"));
        m_pick->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        fillWith({m_pick, m_show, m_clear});
        connect(m_pick, &QPushButton::clicked, this, [this] {
            m_context.picker.pickObject(this, [this](Reference picked) {
                emit edited({Reference{picked.level == m_home.level ? LevelId() : picked.level, picked.object}});
            });
        });
    }

private:
    void showTarget() {
        const Reference target = *shown<Reference>();
        m_context.picker.showObject({target.level ? target.level : m_home.level, target.object});
    }

    void refresh() override {
        const Reference* target = shown<Reference>();
        const bool dangles = target && !findObject(project(), m_home.level, *target);
        m_pick->setIcon(themedIcon(dangles ? "warning" : "target"));
        m_pick->setText(target ? QString::fromStdString(valueText(project(), m_home.level, *m_value)).replace('&', "&&")
                        : m_value ? ValueEditor::tr("Pick an object")
                                  : placeholder());
        m_show->setVisible(target && !dangles);
        m_clear->setVisible(!m_value || !m_value->isNull());
    }

    QPushButton* m_pick = new QPushButton;
    QToolButton* m_show;
    QToolButton* m_clear;
};

} // namespace

ValueEditor* makePointEditor(const FieldContext& context, const FieldType& type, const QString& name) {
    return new PointEditor(context, type, name);
}

ValueEditor* makeReferenceEditor(const FieldContext& context, const FieldType& type, const QString& name) {
    return new ReferenceEditor(context, type, name);
}

} // namespace scrollwork
