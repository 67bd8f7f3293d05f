#pragma once

#include "core/paint/painting.h"
#include "widgets/document/document.h"

#include <map>

namespace scrollwork {

constexpr int maxBrushSize = 32;

struct BrushOptions {
    bool random = false;
    bool terrain = false;
    int size = 1;
    bool fillsShapes = true;
    bool mirrorsAcross = false;
    bool mirrorsDown = false;
    std::optional<CellPos> mirrorCentre; ///< In half cells; the middle of the level if not set.
    bool retilesTerrain = true;
    bool replacesEverywhere = false;
    bool showsAttributes = false;
    bool paintsAttributes = false; ///< While the attribute tool is current.
    Attributes attributeBits = solidSides;

    bool operator==(const BrushOptions&) const = default;
};

/// The chosen tiles and the painting options, shared by the library, the tools and the attribute panel.
class Brush : public QObject {
    Q_OBJECT

public:
    explicit Brush(Document& document);

    /// The stamp for the current layer's library. Each library remembers its own.
    Grid stamp() const;
    void setStamp(const Grid& stamp);
    /// The stamp's distinct tiles.
    std::vector<int> tiles() const;
    /// Its top-left tile, as a picture for an object.
    std::optional<ObjectTile> firstTile() const;

    const BrushOptions& options() const { return m_options; }
    template <class Value>
    void setOption(Value BrushOptions::*option, const std::type_identity_t<Value>& value) {
        if (std::exchange(m_options.*option, value) != value)
            emit optionsChanged();
    }
    Mirror mirror() const;
    bool attributesVisible() const { return m_options.showsAttributes || m_options.paintsAttributes; }

signals:
    void stampChanged();
    /// The user chose tiles, as opposed to the stamp following a change of layer.
    void stampChosen();
    void optionsChanged();

private:
    Document& m_document;
    std::map<LibraryId, Grid> m_stamps;
    Catalogue<Library> m_libraries; ///< The libraries that the stamps' tile numbers refer to.
    BrushOptions m_options;
};

} // namespace scrollwork
