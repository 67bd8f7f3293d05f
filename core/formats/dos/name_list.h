#pragma once

#include "core/formats/bytes.h"
#include "core/text/words.h"

namespace scrollwork {

/// GAME.DAT and sprite indexes are text: a count of items, then `namesEach` names for each item.
struct NameListShape {
    const char* things; ///< For Words::tr, with a count.
    int namesEach;
    int most;
};

constexpr int maxDosLevels = 6;
constexpr int maxDosSpriteLists = 16;

constexpr NameListShape gameListShape{QT_TRANSLATE_N_NOOP("Words", "%n level(s)"), 6, maxDosLevels};
constexpr NameListShape spriteIndexShape{QT_TRANSLATE_N_NOOP("Words", "%n sprite list(s)"), 1, maxDosSpriteLists};

/// Throws FileError.
std::vector<std::string> decodeNameList(const NamedBuffer& file, NameListShape shape);

/// Returns `original` if it lists these names and suits DOS. Otherwise names keep the letter case that it gave them.
Bytes encodeNameList(const std::vector<std::string>& names, NameListShape shape, const Bytes& original);

} // namespace scrollwork
