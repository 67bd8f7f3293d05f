#pragma once

#include "widgets/document/brush.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;
class QToolButton;

namespace scrollwork {

class NumberEdit;

/// All of an object type but its fields.
class TypeForm : public QWidget {
    Q_OBJECT

public:
    TypeForm(Document& document, Brush& brush);

    void present(TypeId id);
    void startNaming();

private:
    void change(const std::function<void(ObjectType&)>& edit);
    void chooseColour();
    void takePicture();

    Document& m_document;
    Brush& m_brush;
    TypeId m_id;
    QLineEdit* m_name;
    QToolButton* m_colour;
    QPushButton* m_picture;
    QToolButton* m_noPicture;
    QComboBox* m_sprite;
    QComboBox* m_shape;
    NumberEdit* m_width;
    NumberEdit* m_height;
    NumberEdit* m_limit;
    QComboBox* m_actsAs;
    QCheckBox* m_placeable;
};

} // namespace scrollwork
