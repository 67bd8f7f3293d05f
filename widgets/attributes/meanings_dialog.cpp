#include "widgets/attributes/meanings_dialog.h"

#include "widgets/controls/form_dialog.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/painter/attribute_marks.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QLineEdit>

namespace scrollwork {

QString behaviourName(Behaviour behaviour) {
    switch (behaviour) {
    case Behaviour::None: break;
    case Behaviour::Hazard: return FormDialog::tr("Hazard");
    case Behaviour::Breakable: return FormDialog::tr("Breakable");
    case Behaviour::Collectable: return FormDialog::tr("Collectable");
    case Behaviour::Exit: return FormDialog::tr("Exit");
    case Behaviour::Ladder: return FormDialog::tr("Ladder");
    case Behaviour::Ice: return FormDialog::tr("Ice");
    case Behaviour::Spring: return FormDialog::tr("Spring");
    case Behaviour::ConveyorLeft: return FormDialog::tr("Conveyor, leftward");
    case Behaviour::ConveyorRight: return FormDialog::tr("Conveyor, rightward");
    case Behaviour::FalseWall: return FormDialog::tr("False wall");
    }
    return FormDialog::tr("No effect");
}

void editAttributeMeanings(Document& document, QWidget* parent) {
    FormDialog dialog(FormDialog::tr("Name Attribute Bits"), parent);
    dialog.form().setVerticalSpacing(4);
    dialog.form().addRow(
        hintLabel(FormDialog::tr("Name each free bit and choose what it does in play. DOS files carry bits 0 to 7.")));

    std::vector<std::pair<QLineEdit*, QComboBox*>> rows;
    for (int bit = firstFreeBit; bit < attributeBitCount; ++bit) {
        const AttributeMeaning& meaning = (*document.project().attributes)[bit];
        auto* mark = new QLabel;
        mark->setPixmap(attributeIcon(attributeBit(bit)).pixmap(16));
        auto* name = new QLineEdit(QString::fromStdString(meaning.name));
        name->setMaxLength(60);
        name->setMinimumWidth(160);
        name->setAccessibleName(FormDialog::tr("Name of bit %1").arg(bit));
        auto* behaviour = new QComboBox;
        behaviour->setAccessibleName(FormDialog::tr("Behaviour of bit %1").arg(bit));
        for (int each = 0; each <= int(Behaviour::FalseWall); ++each)
            behaviour->addItem(behaviourName(Behaviour(each)));
        behaviour->setMaxVisibleItems(behaviour->count());
        behaviour->setCurrentIndex(int(meaning.behaviour));
        QObject::connect(behaviour, &QComboBox::activated, name, [name, behaviour](int index) {
            if (name->text().isEmpty() && index > 0)
                name->setText(behaviour->currentText());
        });
        dialog.addRow(FormDialog::tr("Bit %1").arg(bit), widgetRow({mark, name, behaviour}, 8));
        rows.emplace_back(name, behaviour);
    }

    dialog.execAsEdit(document, [&](Project& project) {
        int bit = firstFreeBit;
        for (const auto& [name, behaviour] : rows)
            project.attributes.edit()[bit++] = {name->text().trimmed().toStdString(),
                                                Behaviour(behaviour->currentIndex())};
    });
}

} // namespace scrollwork
