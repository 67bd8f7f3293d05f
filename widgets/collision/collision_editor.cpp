#include "widgets/collision/collision_editor.h"

#include "widgets/collision/collision_view.h"
#include "widgets/controls/elided_label.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/painter/object_looks.h"

#include <QBoxLayout>
#include <QToolButton>

namespace scrollwork {

CollisionEditor::CollisionEditor(Document& document, Brush& brush) {
    auto* view = new CollisionView(document, brush);
    QList<QWidget*> row;
    for (const ShapeKind kind :
         {ShapeKind::Rectangle, ShapeKind::Ellipse, ShapeKind::Polygon, ShapeKind::Polyline, ShapeKind::Point})
        row << iconButton(iconNameOf(kind), tr("Add a shape: %1").arg(nameOf(kind)), view,
                          [view, kind] { view->add(reshaped({.box = view->tileBox()}, kind)); });
    row << iconButton("slope", tr("Add a slope"), view, [view] {
        const auto [width, height] = view->tileBox().size();
        view->add({ShapeKind::Polygon, view->tileBox(), 0, {{0, height}, {width, 0}, {width, height}}});
    });
    row << iconButton("flip-across", tr("Mirror the shape"), view, [view] { view->mirrorPicked(); });
    row << iconButton("delete", tr("Delete the shape"), view, [view] { view->removePicked(); });
    row << iconButton("duplicate", tr("Give these shapes to all the chosen tiles"), view,
                      [view] { view->copyToChosenTiles(); });
    auto* hint = new ElidedLabel;
    hint->setContentsMargins(8, 0, 0, 0);
    hint->setText(
        tr("Drag a shape or its handles. Drag a small dot to add a point; right-click a point to remove it."));
    QWidget* header = widgetRow(row << hint, 1);
    header->layout()->setContentsMargins(6, 0, 6, 4);
    static_cast<QBoxLayout*>(header->layout())->setStretchFactor(hint, 1);
    stackInto(this, {header, view}, view);
}

} // namespace scrollwork
