#include "widgets/levels/layer_look_rows.h"

#include "widgets/theme/icons.h"

#include <QAction>
#include <QCheckBox>
#include <QColorDialog>
#include <QLineEdit>
#include <QSpinBox>

namespace scrollwork {
namespace {

QString tintText(Pixel tint) {
    return tint == opaqueWhite ? QString()
                               : QColor::fromRgba(tint).name(alphaOf(tint) == 255 ? QColor::HexRgb : QColor::HexArgb);
}

QSpinBox* offsetBox(double offset) {
    return numberBox(-maxLayerOffset, maxLayerOffset, qRound(offset), LayerLookRows::tr(" pixels"));
}

} // namespace

LayerLookRows::LayerLookRows(FormDialog& dialog, const Layer& layer)
    : m_opacity(dialog.addRow(tr("Opacit&y"), numberBox(0, 100, layer.style.opacity, " %"))),
      m_tint(dialog.addRow(tr("&Tint"), new QLineEdit(tintText(layer.style.tint)))),
      m_across(dialog.addRow(tr("Offset ac&ross"), offsetBox(layer.style.offset.x))),
      m_down(dialog.addRow(tr("Offset do&wn"), offsetBox(layer.style.offset.y))) {
    m_tint->setPlaceholderText(tr("None, or such as #ff8000"));
    QAction* choose = m_tint->addAction(themedIcon("palette"), QLineEdit::TrailingPosition);
    choose->setText(tr("Choose the tint"));
    QObject::connect(choose, &QAction::triggered, m_tint, [field = m_tint] {
        const QColor typed(field->text().trimmed());
        const QColor chosen = QColorDialog::getColor(typed.isValid() ? typed : Qt::white, field, tr("Tint"));
        if (!chosen.isValid())
            return;
        field->setText(tintText(chosen.rgba()));
        emit field->textEdited(field->text());
    });
    QObject::connect(m_tint, &QLineEdit::textChanged, &dialog, [&dialog](const QString& text) {
        dialog.setAcceptable(text.trimmed().isEmpty() || QColor(text.trimmed()).isValid());
    });
    if (layer.kind != LayerKind::Image)
        return;

    const LayerImage image = layer.image.value_or(LayerImage{-1});
    m_picture = dialog.addRow(tr("&Picture"), numberBox(-1, maxTiles - 1, image.tile));
    m_picture->setPrefix(tr("Tile "));
    m_picture->setSpecialValueText(tr("None"));
    m_repeatsAcross = dialog.addRow(tr("Repeats across"), new QCheckBox);
    m_repeatsDown = dialog.addRow(tr("Repeats down"), new QCheckBox);
    m_repeatsAcross->setChecked(image.repeatsAcross);
    m_repeatsDown->setChecked(image.repeatsDown);
}

void LayerLookRows::applyTo(Layer& layer) const {
    LayerStyle& style = layer.style;
    style.opacity = m_opacity->value();
    const QColor tint(m_tint->text().trimmed());
    style.tint = tint.isValid() ? tint.rgba() : opaqueWhite;
    // An imported offset keeps its fraction until it is changed.
    for (const auto& [offset, box] : {std::pair{&style.offset.x, m_across}, {&style.offset.y, m_down}})
        if (qRound(*offset) != box->value())
            *offset = box->value();
    if (m_picture && m_picture->value() >= 0)
        layer.image = {m_picture->value(), m_repeatsAcross->isChecked(), m_repeatsDown->isChecked()};
    else
        layer.image.reset();
}

} // namespace scrollwork
