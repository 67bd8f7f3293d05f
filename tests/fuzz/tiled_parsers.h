#pragma once

#include "core/formats/bytes.h"

namespace scrollwork::test {

/// A map and, after a zero byte, the one text that stands for every tileset and template that it names.
void readTiledMap(const Bytes& input);
std::vector<Bytes> tmxSeeds();
std::vector<Bytes> tmjSeeds();

} // namespace scrollwork::test
