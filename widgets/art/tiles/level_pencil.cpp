#include "widgets/art/tiles/level_pencil.h"

#include "core/model/layer_looks.h"
#include "widgets/art/palette/swatches.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/theme/theme.h"

#include <QMenu>
#include <QPainter>
#include <QWidgetAction>

namespace scrollwork {

QWidget* LevelPencil::makeOptions() {
    auto* colourButton = new PenColourButton(m_document, m_pen);
    colourButton->setToolTip(tr("The colours of the left and right buttons. Click to choose them."));
    const auto followLayer = [this, colourButton] {
        colourButton->setTransparent(m_document.library().transparent);
        colourButton->setFormat(m_document.library().format);
    };
    connect(&m_document, &Document::layerSelected, colourButton, followLayer);
    connect(&m_document, &Document::historyChanged, colourButton, followLayer);
    followLayer();
    connect(colourButton, &PenColourButton::clicked, this, [this, colourButton] {
        auto* swatches = new Swatches(m_document, m_pen);
        swatches->setTransparent(m_document.library().transparent);
        swatches->setFixedSize(Swatches::columns * 16, Swatches::columns * 16);
        QMenu popup(colourButton);
        QWidgetAction holder(&popup);
        holder.setDefaultWidget(swatches);
        popup.addAction(&holder);
        if (m_document.library().isTrueColour())
            popup.addAction(tr("Any &Colour…"), [&] { m_pen.chooseTrueColour(Qt::LeftButton, colourButton); });
        swatches->setFocus();
        popup.exec(colourButton->mapToGlobal(colourButton->rect().bottomLeft()));
    });

    QComboBox* mode = nameBox(tr("What the pencil changes"));
    mode->addItems({tr("Shared tile"), tr("New copy")});
    mode->setItemData(0, tr("The tile changes wherever it is used."), Qt::ToolTipRole);
    mode->setItemData(1, tr("Each cell that you draw on gets a tile of its own."), Qt::ToolTipRole);
    mode->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    mode->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(mode, &QComboBox::currentIndexChanged, this, [this](int index) { m_copies = index == 1; });
    connect(&m_document, &Document::replaced, this, [this] { m_earlierCopies.clear(); });
    return widgetRow({colourButton, penSizeBox(m_pen), mode}, 8);
}

void LevelPencil::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    if (!m_dab.empty() && !m_stroke)
        paintOutline(painter, view.toWidget(m_dab), markColour::outline);
}

void LevelPencil::hover(const std::optional<Pointer>& pointer) {
    const PixelRect dab = pointer ? dabAt(pointer->pixel, m_pen.size()) : PixelRect{};
    emit changedAt(std::exchange(m_dab, dab));
    emit changedAt(dab);
}

bool LevelPencil::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton && pointer.button != Qt::RightButton)
        return false;
    if (picksColour(pointer.modifiers)) {
        const PixelPos pixel = pointer.pixel + layerLooks(m_document.level())[m_document.layerIndex()].offset.rounded();
        if (const std::optional<PenColour> colour = colourShownAt(m_document.project(), m_document.level(), pixel)) {
            m_pen.setColourIndex(pointer.button, colour->index);
            m_pen.setPixel(PixelFormat::TrueColour, pointer.button, colour->trueColour);
        }
        return false;
    }
    const Layer& layer = m_document.layer();
    const QString name = QString::fromStdString(layer.name);
    if (layer.kind != LayerKind::Tiles) {
        emit m_document.notice(tr("The layer “%1” holds no tiles to draw on.").arg(name));
        return false;
    }
    if (m_document.level().isLocked(m_document.layerIndex()) || m_document.level().isHidden(m_document.layerIndex())) {
        emit m_document.notice(tr("The layer “%1” is locked or hidden, so it cannot be drawn on.").arg(name));
        return false;
    }
    if (!m_copies && layer.at(pointer.cell).cell.empty())
        emit m_document.notice(tr("The layer “%1” has no tile there. “New copy” draws on empty cells too.").arg(name));

    const bool joins =
        pointer.modifiers & Qt::ShiftModifier && m_lastDrawn && m_lastDrawn->first == m_document.levelId();
    m_stroke.emplace(m_document.committed(),
                     LevelPen{m_document.levelId(),
                              m_document.layerIndex(),
                              {m_pen.colourIndex(pointer.button), m_pen.pixel(PixelFormat::TrueColour, pointer.button)},
                              m_pen.size(),
                              m_copies,
                              m_earlierCopies},
                     joins ? m_lastDrawn->second : pointer.pixel);
    drag(pointer);
    return true;
}

void LevelPencil::drag(const Pointer& pointer) {
    hover(pointer);
    m_stroke->moveTo(pointer.pixel);
    m_lastDrawn = {m_document.levelId(), pointer.pixel};
    m_document.setDraft(m_stroke->draft());
}

void LevelPencil::release(const Pointer&) {
    const LevelStroke stroke = *std::exchange(m_stroke, std::nullopt);
    std::ranges::copy(stroke.copies(), std::back_inserter(m_earlierCopies));
    m_document.commitDraft(tr("Draw on level"));
    if (stroke.ranOutOfTiles())
        emit m_document.notice(tr("The library is full, so some cells could not get a tile of their own."));
}

void LevelPencil::cancel() {
    m_stroke.reset();
    m_document.dropDraft();
}

} // namespace scrollwork
