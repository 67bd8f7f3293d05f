#pragma once

#include "core/formats/bytes.h"

namespace scrollwork::test {

void readProjectFile(const Bytes& input);
std::vector<Bytes> projectFileSeeds();

void readLevelFile(const Bytes& input);
std::vector<Bytes> levelFileSeeds();

void readChangeLog(const Bytes& input);
std::vector<Bytes> changeLogSeeds();

} // namespace scrollwork::test
