#include "tests/fuzz/parsers.h"

#include "core/formats/checksum.h"
#include "core/formats/dos/frame_list.h"
#include "core/formats/dos/game.h"
#include "core/formats/dos/map.h"
#include "core/formats/dos/name_list.h"
#include "core/formats/keys.h"
#include "core/formats/palette_file.h"
#include "core/formats/pcx.h"
#include "core/formats/png.h"
#include "tests/fuzz/project_parsers.h"
#include "tests/fuzz/tiled_parsers.h"
#include "tests/support/dos_files.h"
#include "tests/support/file_checks.h"

namespace scrollwork::test {
namespace {

Bytes bytesOf(const std::string& text) {
    return {text.begin(), text.end()};
}

int stripes(int x, int y) {
    return x / 3 + y * 40;
}

void readPcx(const Bytes& input) {
    const Picture picture = decodePcx({"A.PCX", input});
    if (picture.image.width() < 1000 && picture.image.height() < 1000)
        require(decodePcx({"B.PCX", encodePcx(picture.image, picture.colours)}).image == picture.image);
}

/// Without this, nearly every mutation would stop at a checksum.
Bytes withPngChecksums(Bytes file) {
    for (std::size_t chunk = 8; chunk + 12 <= file.size();) {
        const std::size_t end = chunk + 8 + (file[chunk + 2] << 8 | file[chunk + 3]);
        if (end + 4 > file.size())
            break;
        const auto sum = checksumOf({&file[chunk + 4], end - chunk - 4});
        for (int index = 0; index < 4; ++index)
            file[end + index] = std::uint8_t(sum >> (24 - 8 * index));
        chunk = end + 4;
    }
    return file;
}

void readPng(const Bytes& input) {
    decodePng({"a.png", withPngChecksums(input)});
}

std::vector<Bytes> pngSeeds() {
    Bytes trueColour;
    const Bytes row{1, 2, 3, 255, 4, 5, 6, 0};
    streamPng(
        {{2, 3}}, [&](int) { return row.data(); }, [&](ByteView piece) { append(trueColour, piece); });
    return {trueColour, encodePng({Image({5, 3}, 7), {}, 3})};
}

void readKeys(const Bytes& input) {
    if (const std::vector<Input> inputs = decodeKeys({"a.keys", input}); inputs.size() < 10'000)
        require(decodeKeys({"b.keys", encodeKeys(inputs)}) == inputs);
}

/// The first byte says which of a game's files the rest replaces.
void readDosGame(const Bytes& input) {
    static const FileTree game = syntheticDosGame();
    if (input.empty())
        return;
    const std::string replaced = std::next(game.begin(), int(input[0] % game.size()))->first;
    DosFolder folder{.read = [&](const std::string& name) {
        if (!game.contains(name))
            throw FileError(name, "the file is missing");
        return name == replaced ? NamedBuffer{name, {input.begin() + 1, input.end()}} : bufferOf(name, game.at(name));
    }};
    for (const auto& file : game)
        folder.names.push_back(file.first);
    if (replaced.ends_with("LEV"))
        importDosLevel(replaced, folder);
    else
        importDosGame("Game.Dat", folder, Progress::ignored());
}

std::vector<Bytes> dosGameSeeds() {
    std::vector<Bytes> seeds;
    for (const auto& file : syntheticDosGame())
        seeds.push_back(bytesOf(char(seeds.size()) + file.second));
    return seeds;
}

/// A level list, a sprite index, a map or a sprite list, alone and so far more often than in a game.
void readDosFile(const Bytes& input) {
    const NamedBuffer file{"A", input};
    failureOf([&] { encodeNameList(decodeNameList(file, gameListShape), gameListShape, input); });
    failureOf([&] { decodeNameList(file, spriteIndexShape); });
    failureOf([&] { encodeDosMap(decodeDosMap(file).map); });
    failureOf([&] {
        const DosFrameList list = decodeFrameList(file);
        require(decodeFrameList({"B", encodeFrameList(list)}).frames == list.frames);
    });
}

std::vector<Bytes> dosFileSeeds() {
    return {bytesOf(dosLines({"1", "A.LEV", "B.PCX", "B.ATT", "F.PCX", "F.ATT", "S.DAT"})),
            bytesOf(levFile(22, 15, stripes, stripes)), bytesOf(lstFile(2, 1))};
}

void readPalette(const Bytes& input) {
    decodePaletteFile({"a.gpl", input});
}

std::vector<Bytes> paletteSeeds() {
    return {bytesOf("GIMP Palette\nName: Day\nColumns: 4\n# Sky\n  0  12 255\tBlue\n9 9 9\n"),
            bytesOf("JASC-PAL\r\n0100\r\n2\r\n0 12 255\r\n9 9 9\r\n")};
}

constexpr Parser all[] = {
    {"pcx", readPcx, [] { return std::vector<Bytes>{bytesOf(pcxFile(17, 4, stripes))}; }},
    {"png", readPng, pngSeeds},
    {"keys", readKeys,
     [] { return std::vector<Bytes>{bytesOf("# Over the gap\n30 right\r\n12 right+jump\n\n1 none\n")}; }},
    {"dos-game", readDosGame, dosGameSeeds},
    {"dos-file", readDosFile, dosFileSeeds},
    {"project", readProjectFile, projectFileSeeds},
    {"level", readLevelFile, levelFileSeeds},
    {"recovery", readChangeLog, changeLogSeeds},
    {"journal", readJournal, journalSeeds},
    {"clip", readClipboardContent, clipboardSeeds},
    {"sheet", readSheet, sheetSeeds},
    {"palette", readPalette, paletteSeeds},
    {"tmx", readTiledMap, tmxSeeds},
    {"tmj", readTiledMap, tmjSeeds},
};

} // namespace

std::span<const Parser> parsers() {
    return all;
}

} // namespace scrollwork::test
