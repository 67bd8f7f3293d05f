#pragma once

#include "widgets/fields/field_context.h"
#include "widgets/markup/markup_selection.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace scrollwork {

class Brush;
class EventEditor;
class FieldRows;
class GeometryForm;
class PropertyList;

/// All about the picked objects. An edit goes to each of them.
class ObjectForm : public QWidget {
    Q_OBJECT

public:
    ObjectForm(MarkupSelection& selection, const FieldContext& context, const Brush& brush);

signals:
    void revealRequested(scrollwork::PixelRect area);
    void typeEditWanted(scrollwork::TypeId type);

private:
    QWidget* warpRow();
    void connectFields();
    void refresh();
    void showType();
    void showWarp();
    void showValues();

    MarkupSelection& m_selection;
    QFormLayout* m_form;
    QLabel* m_heading;
    QComboBox* m_type;
    QLineEdit* m_name;
    QCheckBox* m_facesLeft;
    QComboBox* m_toLevel;
    EventEditor* m_events;
    FieldRows* m_text;
    FieldRows* m_fields;
    FieldRows* m_strays; ///< Values from a file, for which the type has no field.
    GeometryForm* m_geometry;
    PropertyList* m_properties;
    std::optional<TypeCatalogue> m_listedTypes;
};

} // namespace scrollwork
