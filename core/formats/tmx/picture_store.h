#pragma once

#include "core/formats/tmx/import.h"

namespace scrollwork::tmx {

/// The pictures that a map names, each read once.
class PictureStore {
public:
    PictureStore(const Map& map, const Sources& sources) : m_map(map), m_sources(sources) {}

    /// With the source's colour key made clear. Throws FileError.
    const Picture& operator[](const ImageSource& image);

private:
    const Map& m_map;
    const Sources& m_sources;
    std::int64_t m_pixels = 0;
    std::map<std::tuple<std::string, std::string, std::optional<Rgb>, const void*>, Picture> m_pictures;
};

} // namespace scrollwork::tmx
