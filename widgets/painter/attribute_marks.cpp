#include "widgets/painter/attribute_marks.h"

#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QPainter>
#include <QPixmapCache>

#include <bit>
#include <cmath>

namespace scrollwork {
namespace {

constexpr QRgb freeBitColours[] = {0xff5252, 0xffa23d, 0xffe94d, 0x7dec5e, 0x4df0d8, 0x8fdcff,
                                   0xff7ad9, 0xb48cff, 0x6e96ff, 0xffffff, 0xd9b38c, 0xc2f29d};

/// In a square from -1 to 1.
QPolygonF freeBitShape(int number) {
    const auto star = [](int points, double inner, double turn) {
        QPolygonF shape;
        for (int corner = 0; corner < 2 * points; ++corner)
            shape << QLineF::fromPolar(corner % 2 ? inner : 1.0, turn + corner * 180.0 / points).p2();
        return shape;
    };
    switch (number) {
    case 0: return star(3, 0.5, 90);
    case 1: return star(4, 0.71, 45);
    case 2: return star(8, 1, 0);
    case 3: return QRectF(-0.45, -1, 0.9, 2);
    case 4: return star(5, 0.45, 90);
    case 5: return star(4, 0.71, 0);
    case 6: return star(3, 0.5, 270);
    case 7: return star(3, 0.5, 180);
    case 8: return star(3, 0.5, 0);
    case 9: return star(4, 0.35, 45);
    case 10: return QRectF(-1, -0.45, 2, 0.9);
    default: return star(4, 0.35, 0);
    }
}

QString translated(const char* text) {
    return QCoreApplication::translate("Attributes", text);
}

} // namespace

void paintSides(QPainter& painter, const QRectF& cell, Attributes sides, double width, const QColor& colour) {
    if (sides & solidTop)
        painter.fillRect(QRectF(cell.left(), cell.top(), cell.width(), width), colour);
    if (sides & solidBottom)
        painter.fillRect(QRectF(cell.left(), cell.bottom() - width, cell.width(), width), colour);
    if (sides & solidLeft)
        painter.fillRect(QRectF(cell.left(), cell.top(), width, cell.height()), colour);
    if (sides & solidRight)
        painter.fillRect(QRectF(cell.right() - width, cell.top(), width, cell.height()), colour);
}

void paintAttributeMarks(QPainter& painter, const QRectF& cell, Attributes attributes) {
    if (attributes & solidSides)
        painter.fillRect(cell, QColor(0, 0, 0, 50));
    const double line = std::clamp(std::round(cell.width() / 28), 1.0, 5.0);
    paintSides(painter, cell, attributes, line + 1, markColour::shadow);
    paintSides(painter, cell, attributes, line, markColour::highlight);

    const int marks = std::popcount(unsigned(attributes >> firstFreeBit));
    if (marks == 0)
        return;
    const int columns = int(std::ceil(std::sqrt(marks)));
    const double pitch = cell.width() *
                         (cell.width() < 10                  ? 1.2
                          : marks == 1 && cell.width() >= 24 ? 0.5
                                                             : 0.72) /
                         columns;
    const QPointF first = cell.center() - QPointF(columns - 1, ceilDiv(marks, columns) - 1) * pitch / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pitch < 5 ? QPen(Qt::NoPen) : QPen(markColour::shadow, 1.2));
    for (int bit = firstFreeBit, mark = 0; bit < attributeBitCount; ++bit) {
        if (!(attributes & attributeBit(bit)))
            continue;
        const QPointF centre = first + QPointF(mark % columns, floorDiv(mark, columns)) * pitch;
        painter.setBrush(QColor(freeBitColours[bit - firstFreeBit]));
        painter.drawPolygon(QTransform::fromTranslate(centre.x(), centre.y())
                                .scale(pitch * 0.46, pitch * 0.46)
                                .map(freeBitShape(bit - firstFreeBit)));
        ++mark;
    }
    painter.restore();
}

QIcon attributeIcon(Attributes attributes) {
    QIcon icon;
    for (const int side : {16, 32}) {
        const QString key = QString("attributes %1 %2").arg(attributes).arg(side);
        if (QPixmap known; QPixmapCache::find(key, &known)) {
            icon.addPixmap(known);
            continue;
        }
        QPixmap picture(side, side);
        picture.fill(attributes & solidSides ? QColor(0x565c70) : Qt::transparent);
        QPainter painter(&picture);
        constexpr QRectF square(0, 0, 16, 16);
        painter.scale(side / square.width(), side / square.height());
        const double overhang = attributes & solidSides ? 0 : 2;
        paintAttributeMarks(painter, square.adjusted(-overhang, -overhang, overhang, overhang), attributes);
        paintSides(painter, square, attributes, 3, markColour::highlight);
        painter.end();
        QPixmapCache::insert(key, picture);
        icon.addPixmap(picture);
    }
    return icon;
}

QString attributeName(const Project& project, int bit) {
    constexpr const char* sides[] = {
        QT_TRANSLATE_NOOP("Attributes", "Solid top"), QT_TRANSLATE_NOOP("Attributes", "Solid bottom"),
        QT_TRANSLATE_NOOP("Attributes", "Solid left"), QT_TRANSLATE_NOOP("Attributes", "Solid right")};
    if (bit < firstFreeBit)
        return translated(sides[bit]);
    const std::string& name = (*project.attributes)[bit].name;
    return name.empty() ? translated(QT_TRANSLATE_NOOP("Attributes", "Bit %1")).arg(bit) : QString::fromStdString(name);
}

QString describeAttributes(const Project& project, Attributes attributes) {
    QStringList names;
    if ((attributes & solidSides) == solidSides) {
        names << translated(QT_TRANSLATE_NOOP("Attributes", "Solid"));
        attributes &= ~solidSides;
    }
    for (int bit = 0; bit < attributeBitCount; ++bit)
        if (attributes & attributeBit(bit))
            names << attributeName(project, bit);
    return names.join(", ");
}

void listAttributes(QComboBox& box, const Project& project) {
    const auto add = [&](Attributes bits) {
        box.addItem(attributeIcon(bits), describeAttributes(project, bits), bits);
    };
    add(solidSides);
    for (int bit = 0; bit < attributeBitCount; ++bit)
        add(attributeBit(bit));
}

} // namespace scrollwork
