#pragma once

#include "core/formats/bytes.h"

namespace scrollwork::test {

void readProjectFile(const Bytes& input);
std::vector<Bytes> projectFileSeeds();

void readLevelFile(const Bytes& input);
std::vector<Bytes> levelFileSeeds();

void readChangeLog(const Bytes& input);
std::vector<Bytes> changeLogSeeds();
/// The plan of an unfinished save, or the label of unsaved work.
void readJournal(const Bytes& input);
std::vector<Bytes> journalSeeds();
void readClipboardContent(const Bytes& input);
std::vector<Bytes> clipboardSeeds();
/// A BMP or a GIF that has taken the place of a tile sheet and of a sprite sheet.
void readSheet(const Bytes& input);
std::vector<Bytes> sheetSeeds();

} // namespace scrollwork::test
