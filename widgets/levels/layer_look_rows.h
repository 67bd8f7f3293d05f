#pragma once

#include "core/model/level.h"
#include "widgets/controls/form_dialog.h"

#include <QCoreApplication>

class QCheckBox;
class QLineEdit;

namespace scrollwork {

/// The rows of Layer Properties for a layer's opacity, tint and offset, and for an image layer's picture.
class LayerLookRows {
    Q_DECLARE_TR_FUNCTIONS(scrollwork::LayerLookRows)

public:
    LayerLookRows(FormDialog& dialog, const Layer& layer);

    void applyTo(Layer& layer) const;

private:
    QSpinBox* m_opacity;
    QLineEdit* m_tint;
    QSpinBox* m_across;
    QSpinBox* m_down;
    QSpinBox* m_picture = nullptr;
    QCheckBox* m_repeatsAcross = nullptr;
    QCheckBox* m_repeatsDown = nullptr;
};

} // namespace scrollwork
