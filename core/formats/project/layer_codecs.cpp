#include "core/formats/project/layer_codecs.h"

#include <charconv>
#include <iomanip>

namespace scrollwork::codec {
namespace {

constexpr std::size_t maxExtraLibraries = 4096;

void tintColour(const JsonNode& node, Pixel& colour) {
    const bool opaque = alphaOf(colour) == 255;
    std::string digits =
        concat('#', std::hex, std::setfill('0'), std::setw(opaque ? 6 : 8), opaque ? colour & 0xffffff : colour);
    node.text(digits);
    const char* end = digits.data() + digits.size();
    const bool isColour = digits.starts_with('#') && (digits.size() == 7 || digits.size() == 9) &&
                          std::from_chars(digits.data() + 1, end, colour, 16).ptr == end;
    if (!isColour)
        node.fail(::scrollwork::Words::tr("this must be a colour such as #ff8000, or #80ff8000 with its alpha first"));
    colour |= digits.size() == 7 ? 0xff000000 : 0;
}

void layerOffset(const JsonNode& node, Vertex& offset) {
    if (node.items(2, maxJsonListLength) != 2)
        node.fail(Words::tr("this must be a list of %1 numbers").with(2));
    node.item(0).real(offset.x, -maxLayerOffset, maxLayerOffset);
    node.item(1).real(offset.y, -maxLayerOffset, maxLayerOffset);
}

} // namespace

void layerLook(const JsonNode& node, Layer& layer) {
    node.optional("drawOpacity", layer.style.opacity, number(0, 100), LayerStyle().opacity);
    node.optional("drawTint", layer.style.tint, tintColour, opaqueWhite);
    node.optional("drawOffset", layer.style.offset, layerOffset);
    if (layer.kind != LayerKind::Image)
        return;
    std::optional<int> tile = layer.image ? std::optional(layer.image->tile) : std::nullopt;
    node.optional("imageTile", tile, maybe(tileNumber));
    if (!tile)
        return;
    LayerImage& image = layer.image ? *layer.image : layer.image.emplace(LayerImage{*tile});
    node.optional("repeatsAcross", image.repeatsAcross, flag);
    node.optional("repeatsDown", image.repeatsDown, flag);
}

void extraTiles(const JsonNode& node, Layer& layer, const std::function<void(const JsonNode&, LibraryId&)>& library) {
    const auto extra = [&](const JsonNode& item, LibraryCells& each) {
        item.required("library", each.library, library);
        item.optional("numbering", each.numbering, number(0, maxId));
        if (item.reading())
            each.cells = Grid(layer.cells.size());
        item.required("rows", each.cells, gridRows);
        item.others(each.foreign);
    };
    node.optional("extraTiles", layer.extraCells, listOf(extra, maxExtraLibraries));
    if (!node.reading())
        return;

    // A script that knows only "rows" may have painted over these, and then its tile counts.
    std::vector<LibraryCells> read = std::exchange(layer.extraCells, {});
    std::ranges::sort(read, {}, &LibraryCells::library);
    for (LibraryCells& each : read) {
        if (layer.uses(each.library))
            node.fail(Words::tr("this layer has cells of the library %1 twice").with(each.library.value));
        Grid(each.cells).forEachTile([&](CellPos pos, Cell) {
            if (!layer.at(pos).cell.empty())
                each.cells.set(pos, {});
        });
        layer.extraCells.push_back(std::move(each));
    }
    layer.dropBlankGrids();
}

} // namespace scrollwork::codec
