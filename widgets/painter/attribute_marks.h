#pragma once

#include "core/model/project.h"

#include <QIcon>
#include <QRectF>

class QComboBox;
class QPainter;

namespace scrollwork {

/// Draws a line just inside each side of `cell` whose solid bit is in `sides`.
void paintSides(QPainter& painter, const QRectF& cell, Attributes sides, double width, const QColor& colour);

/// Draws a line along each solid side of `cell`, and for each other bit a mark with a shape and colour of its own.
void paintAttributeMarks(QPainter& painter, const QRectF& cell, Attributes attributes);

QIcon attributeIcon(Attributes attributes);

/// What the user calls the bit, or a plain default.
QString attributeName(const Project& project, int bit);
/// Such as "Solid, Ice"; empty for none.
QString describeAttributes(const Project& project, Attributes attributes);

/// Adds an entry for all four solid sides and one for each bit, with the bits as its data.
void listAttributes(QComboBox& box, const Project& project);

} // namespace scrollwork
