#include "core/formats/dos/frame_list.h"
#include "core/formats/dos/map.h"
#include "core/formats/dos/name_list.h"
#include "core/formats/dos/names.h"
#include "tests/support/dos_files.h"
#include "tests/support/file_checks.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string wholeMap = levFile(
    3, 2, [](int x, int y) { return 10 * x + y; }, [](int x, int) { return x; });

TEST(DosMap, CellsRunDownTheColumns) {
    const DosMap map = decodeDosMap(bufferOf("a", wholeMap + "end")).map;
    EXPECT_EQ(map.size, (CellSize{3, 2}));
    EXPECT_EQ(map.background[map.offsetOf({2, 1})], 21);
    EXPECT_EQ(map.foreground[map.offsetOf({2, 1})], 2);
    EXPECT_EQ(asText(encodeDosMap(map)), wholeMap + "end");
}

TEST(DosMap, TheTutorialsVariantsHaveEmptyForegrounds) {
    const DecodedMap headed = decodeDosMap(bufferOf("a", wholeMap.substr(0, 10)));
    EXPECT_EQ(headed.variant, MapVariant::BackgroundOnly);
    EXPECT_EQ(headed.map.foreground, Bytes(6, 255));

    const DecodedMap bare = decodeDosMap(bufferOf("a", words({0x0100, 0x0302}) + std::string(20, '\7')));
    EXPECT_EQ(bare.variant, MapVariant::Headerless);
    EXPECT_EQ(bare.map.size, (CellSize{2, 12}));
    EXPECT_EQ(bare.map.background[3], 3);
}

TEST(DosMap, DamageIsNotMistakenForAVariant) {
    EXPECT_THAT(failureOf([] { decodeDosMap(bufferOf("a", wholeMap.substr(0, 12))); }), HasSubstr("needs 16 bytes"));
    EXPECT_THAT(failureOf([] { decodeDosMap(bufferOf("a", words({0, 12}))); }), HasSubstr("0 x 12"));
    EXPECT_THAT(failureOf([] {
                    decodeDosMap(bufferOf("a", words({-1, -1}) + std::string(8, 0)));
                }),
                HasSubstr("-1 x -1"));
}

TEST(NameList, ReadsAsPeopleSaveItAndIsWrittenAsDosWantsIt) {
    for (const char* text : {"2\na.lst\nB.lst",
                             "\xef\xbb\xbf"
                             "2\r\na.lst\r\nB.lst\r\n",
                             "\n 2 a.lst\t\n\nB.lst\x1a"}) {
        const NamedBuffer file = bufferOf("a", text);
        EXPECT_THAT(decodeNameList(file, spriteIndexShape), ElementsAre("a.lst", "B.lst"));
        EXPECT_EQ(asText(encodeNameList({"A.LST", "B.LST"}, spriteIndexShape, file.bytes)), "2\r\na.lst\r\nB.lst\r\n");
    }
}

TEST(NameList, AWrongCountIsExplained) {
    const auto failure = [](const std::string& text) {
        return failureOf([&] { decodeNameList(bufferOf("GAME.DAT", text), gameListShape); });
    };
    EXPECT_EQ(failure("1 a b c d e"), "GAME.DAT: it has 5 names, but needs 6 for 1 level");
    for (const char* text : {"7", "0", "-1", "one", "99999999999999"})
        EXPECT_THAT(failure(text), HasSubstr("1 to 6 levels"));
    EXPECT_THAT(failure(std::string("\xff\xfe"
                                    "1\0",
                                    4)),
                HasSubstr("UTF-16"));
}

TEST(FrameList, RowsAreStoredBottomFirstAndJunkIsKept) {
    const std::string file = lstFile(2, 9);
    const DosFrameList list = decodeFrameList(bufferOf("a", file));
    EXPECT_THAT(Bytes(list.frames[1].pixels->row(0), list.frames[1].pixels->row(2)), ElementsAre(0, 0, 0, 10, 10, 10));
    EXPECT_EQ(list.frames[1].box, (PixelRect{-32768, 500, -1, 96}));
    EXPECT_EQ(asText(encodeFrameList(list)), file);
    EXPECT_EQ(failureOf([&] { decodeFrameList(bufferOf("a", file.substr(0, file.size() - 1))); }),
              "a, frame 2 of 2: the file ends too soon");
}

TEST(DosNames, AnyTextGivesAValidName) {
    for (const char* title : {"", "../../etc", "con", "Étage 1/地図", "a very long name", "C:\\X", "lpt1"}) {
        EXPECT_FALSE(isDosName(std::string(title) + ".LEV")) << title;
        for (const int attempt : {1, 2, 100})
            EXPECT_TRUE(isDosName(dosNameOf(title, ".LEV", attempt))) << title;
    }
    EXPECT_EQ(dosNameOf("Sunny Meadow", ".LEV", 2), "SUNNYM_2.LEV");
}

} // namespace
} // namespace scrollwork::test
