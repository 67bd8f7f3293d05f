#include "widgets/attributes/attribute_panel.h"

#include "core/library/tile_attributes.h"
#include "widgets/attributes/meanings_dialog.h"
#include "widgets/controls/elided_label.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/painter/attribute_marks.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QToolButton>

namespace scrollwork {

AttributePanel::AttributePanel(Document& document, Brush& brush, Actions& actions)
    : m_document(document), m_brush(brush), m_subject(new ElidedLabel) {
    QAction* name = actions.add({"attributes.name", Menu::Edit, tr("Name Attribute &Bits…"), "rename"},
                                [this] { editAttributeMeanings(m_document, window()); });

    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(8, 0, 4, 4);
    grid->setSpacing(2);
    grid->addWidget(addBox(solidSides, tr("Solid")), 0, 0);
    QWidget* corner = widgetRow({m_subject, toolButton(name)});
    grid->addWidget(corner, 0, 1);
    const QString sides[] = {tr("Top"), tr("Bottom"), tr("Left"), tr("Right")};
    for (int bit = 0; bit < attributeBitCount; ++bit)
        grid->addWidget(addBox(attributeBit(bit), bit < firstFreeBit ? sides[bit] : QString()),
                        1 + bit / 2 + (bit >= firstFreeBit), bit % 2);
    grid->setRowMinimumHeight(1 + firstFreeBit / 2, 4);
    grid->setRowStretch(grid->rowCount(), 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    setWidget(content);
    setAccessibleName(tr("Attributes"));
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);

    connect(&brush, &Brush::stampChanged, this, &AttributePanel::showTicks);
    connect(&document, &Document::replaced, this, &AttributePanel::showNames);
    document.whenChanged({&Changes::rules}, this, [this] { showNames(); });
    document.whenChanged({&Changes::attributes}, this, [this] { showTicks(); });
    showNames();
    showTicks();
}

QCheckBox* AttributePanel::addBox(Attributes bits, const QString& text) {
    auto* box = new QCheckBox(text);
    box->setIcon(attributeIcon(bits));
    box->setIconSize({14, 14});
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QCheckBox::clicked, this, [this, bits] { toggle(bits); });
    m_boxes.push_back({box, bits});
    return box;
}

void AttributePanel::toggle(Attributes bits) {
    const std::vector<int> tiles = m_brush.tiles();
    const bool on = (summariseAttributes(m_document.library(), tiles).inAll & bits) != bits;
    const QString what = describeAttributes(m_document.project(), bits);
    m_document.editLibrary(on ? tr("Set %1").arg(what) : tr("Clear %1").arg(what),
                           [&](Library& library) { setAttributes(library, tiles, bits, on); });
    showTicks();
}

void AttributePanel::showNames() {
    for (const Box& box : m_boxes) {
        const QString name = describeAttributes(m_document.project(), box.bits);
        box.widget->setAccessibleName(name);
        if (box.bits & solidSides)
            continue;
        const int bit = std::countr_zero(box.bits);
        box.widget->setText(QString(name).replace("&", "&&"));
        box.widget->setToolTip(tr("<b>%1</b><br>Bit %2. In play: %3")
                                   .arg(name.toHtmlEscaped(), QString::number(bit),
                                        behaviourName((*m_document.project().attributes)[bit].behaviour)));
    }
}

void AttributePanel::showTicks() {
    const std::vector<int> tiles = m_brush.tiles();
    m_subject->setText(tiles.empty()      ? tr("Choose a tile")
                       : tiles.size() > 1 ? tr("%n tile(s)", nullptr, int(tiles.size()))
                                          : tr("Tile %1").arg(tiles.front()));
    const AttributeSummary summary = summariseAttributes(m_document.library(), tiles);
    for (const Box& box : m_boxes) {
        box.widget->setEnabled(!tiles.empty());
        box.widget->setCheckState((summary.inAll & box.bits) == box.bits ? Qt::Checked
                                  : summary.inAny & box.bits             ? Qt::PartiallyChecked
                                                                         : Qt::Unchecked);
    }
}

} // namespace scrollwork
