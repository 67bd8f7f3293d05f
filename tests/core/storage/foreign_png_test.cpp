#include "core/formats/checksum.h"
#include "core/formats/pcx.h"
#include "core/library/sheet_import.h"
#include "core/storage/open.h"
#include "core/targets/target.h"
#include "tests/support/file_checks.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

std::string bigEndian(std::size_t number) {
    return {char(number >> 24), char(number >> 16), char(number >> 8), char(number)};
}

std::string pngChunk(const std::string& kindAndBody) {
    return bigEndian(kindAndBody.size() - 4) + kindAndBody + bigEndian(checksumOf(bufferOf("", kindAndBody).bytes));
}

/// One tile that uses every index, in a file that none of our code has written. Its palette starts with the DOS game's
/// fixed colours, of which 0 and 7 are black. With four entries or 256, so is the last.
struct ForeignPng {
    ForeignPng(int bits, std::optional<int> transparent) {
        const int count = 1 << bits;
        std::string entries;
        for (int index = 0; index < count; ++index) {
            if (index == count - 1 && bits != 4)
                colours[index] = {};
            else if (index < fixedDosColourCount)
                colours[index] = shownOn(Target::Dos, {})[index];
            else
                colours[index] = {std::uint8_t(252 - index % 64 * 4), std::uint8_t(index / 64 * 4), 40};
            entries += {char(colours[index].red), char(colours[index].green), char(colours[index].blue)};
        }
        const int stride = 1 + 16 * bits / 8;
        Bytes rows(16 * stride);
        forEachPoint(tile.bounds(), [&](PixelPos at) {
            tile.set(at, std::uint8_t((16 * at.y + at.x) % count));
            rows[at.y * stride + 1 + at.x * bits / 8] |= tile.at(at) << (8 - bits - at.x * bits % 8);
        });
        Bytes packedRows(compressBound(rows.size()));
        uLongf length = packedRows.size();
        compress(packedRows.data(), &length, rows.data(), rows.size());

        file = "\x89PNG\r\n\x1a\n" +
               pngChunk("IHDR" + bigEndian(16) + bigEndian(16) + std::string{char(bits), 3, 0, 0, 0}) +
               pngChunk("PLTE" + entries) +
               (transparent ? pngChunk("tRNS" + std::string(*transparent, '\xff') + '\0') : "") +
               pngChunk("IDAT" + std::string(asText(packedRows).substr(0, length))) + pngChunk("IEND");
    }

    /// As the only art of a level of the DOS game's least size.
    Project imported() const {
        const Picture picture = decodePicture(bufferOf("a.png", file));
        Project project = projectOf(TextGrid(15, std::string(22, '0')));
        const TileImport import{.palette = project.palettes[0].id, .fit = ColourFit::OwnPalette};
        project.levels.edit(0).layers[0].library =
            importSheet(project, {"Sheet", picture.image, picture.colours, picture.transparent}, import).library;
        return project;
    }

    Image tile{{16, 16}};
    Colours colours;
    std::string file;
};

TEST(ForeignPng, ATransparentIndexOf0Or255LosesNoPixelAndNoColour) {
    for (const int transparent : {0, 255}) {
        const ForeignPng png(8, transparent);
        const Project project = png.imported();
        EXPECT_TRUE(*project.libraries[1].tiles.at(0).pixels == png.tile);
        EXPECT_EQ(project.libraries[1].transparent, transparent);
        EXPECT_EQ(project.palettes[0].colours, png.colours);
    }
}

TEST(ForeignPng, TwoBlacksStayApartAtAnyDepthOnTheWayToAPcx) {
    for (const int bits : {2, 4, 8}) {
        const ForeignPng png(bits, std::nullopt);
        const Project project = png.imported();
        const Picture pcx = decodePcx({"a", encodePcx(sheetOf(project.libraries[1], 16), project.palettes[0].colours)});
        EXPECT_TRUE(pcx.image.copied(png.tile.bounds()) == png.tile) << bits;
        EXPECT_EQ(pcx.colours, png.colours) << bits;
    }
}

TEST(ForeignPng, AndInTheExportOfADosProject) {
    for (const int bits : {4, 8}) {
        const ForeignPng png(bits, std::nullopt);
        Project project = png.imported();
        project.target = Target::Dos;
        const Picture pcx = decodePcx(bufferOf("a", treeOf(build(project, ExportTarget::Dos).files).at("SHEET.PCX")));
        EXPECT_TRUE(pcx.image.copied(png.tile.bounds()) == png.tile) << bits;
        EXPECT_EQ(shownOn(Target::Dos, pcx.colours), shownOn(Target::Dos, png.colours)) << bits;
    }
}

} // namespace
} // namespace scrollwork::test
