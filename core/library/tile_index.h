#pragma once

#include "core/model/image.h"
#include "core/model/shared.h"

#include <array>
#include <functional>
#include <optional>
#include <unordered_map>

namespace scrollwork {

/// Like a Cell, but not limited to maxTiles.
struct TurnedTile {
    int tile = 0;
    Flips flips;
};

/// Finds tiles by their pixels, using a hash that is the same for all flips.
class TileIndex {
public:
    explicit TileIndex(int tileSize);

    void add(int tile, const Shared<Image>& pixels);
    /// A tile that shows exactly `pixels` and that `accepts` agrees to, unflipped if there is one.
    std::optional<TurnedTile> find(const Image& pixels, const std::function<bool(TurnedTile)>& accepts) const;

private:
    struct Entry {
        int tile = 0;
        Shared<Image> pixels;
    };

    std::uint64_t hashOf(const Image& pixels) const;

    std::array<std::uint64_t, 256> m_indexKeys{};
    std::vector<std::uint64_t> m_pixelKeys; ///< Equal for pixels that a flip exchanges.
    std::unordered_map<std::uint64_t, std::vector<Entry>> m_entries;
};

} // namespace scrollwork
