#include "core/formats/tmx/conversion.h"

namespace scrollwork::tmx {

void setPicture(const Conversion& conversion, const Project& project, const MapObject& source, Object& object) {
    try {
        // Tiled ignores the diagonal flip of an object.
        const auto [library, cell] =
            conversion.libraries.cellOf(source.gid, {source.flips.horizontal, source.flips.vertical});
        if (cell.empty())
            return;
        const PixelSize own = project.libraries[library].tileOf(cell)->pixels->size();
        const Vertex size = source.size == Vertex() ? Vertex{double(own.width), double(own.height)} : source.size;
        const Vertex anchor = conversion.map.tilesetOf(source.gid)->objectAnchor;
        const Vertex corner = source.origin - Vertex::at(conversion.area.corner()) -
                              Vertex{anchor.x * size.x, anchor.y * size.y}.rotated(source.shape.rotation);
        object.setGeometry({ShapeKind::Tile, {corner.x, corner.y, size.x, size.y}, source.shape.rotation});
        object.tile = {library, cell};
    } catch (const FileError& error) {
        conversion.notes.add(QT_TRANSLATE_NOOP("Words", "objects have no picture where it cannot be read"),
                             error.what());
    }
}

} // namespace scrollwork::tmx
