#include "widgets/markup/inspector.h"

#include "widgets/markup/block_form.h"
#include "widgets/markup/object_form.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace scrollwork {
namespace {

QString adviceFor(const MarkupSelection& selection) {
    const Level& level = selection.document().level();
    if (selection.tool() == MarkupSelection::Tool::None)
        return Inspector::tr("Take the object tool to place a start, enemies, exits, warps and triggers, or the room "
                             "tool to say where the camera may go.");
    if (selection.tool() == MarkupSelection::Tool::Objects)
        return Inspector::tr("Choose a type in the Types panel and click to place it, or click an object to edit it.");
    if (level.rooms.blocks.empty())
        return Inspector::tr("The camera roams this whole level. Drag over it to paint half-screen blocks, and the "
                             "camera will stay inside them.");
    return Inspector::tr("Click an edge between two blocks to lock it, or click a block to say what opens its locks.");
}

} // namespace

Inspector::Inspector(MarkupSelection& selection, const FieldContext& context, const Brush& brush) {
    QLabel* advice = hintLabel();
    advice->setAlignment(Qt::AlignCenter);
    advice->setMargin(16);
    QLabel* classicNote = hintLabel(tr("The classic rules have a fixed start, fixed enemies and a camera of their own. "
                                       "Of objects and rooms, only exits count in play."));
    classicNote->setMargin(8);
    auto* object = new ObjectForm(selection, context, brush);
    auto* block = new BlockForm(selection);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->addWidget(classicNote);
    layout->addWidget(advice, 1);
    layout->addWidget(object, 1);
    layout->addWidget(block, 1);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setAccessibleName(tr("Inspector"));

    const auto refresh = [=, &selection] {
        classicNote->setVisible(selection.document().project().rules.set == RuleSet::Classic);
        advice->setText(adviceFor(selection));
        advice->setVisible(selection.objectIndices().empty() && !selection.block());
        object->setVisible(!selection.objectIndices().empty());
        block->setVisible(selection.block() != nullptr);
    };
    connect(&selection, &MarkupSelection::changed, this, refresh);
    connect(object, &ObjectForm::revealRequested, this, &Inspector::revealRequested);
    connect(object, &ObjectForm::typeEditWanted, this, &Inspector::typeEditWanted);
    refresh();
}

} // namespace scrollwork
