#include "core/formats/wording.h"
#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "tests/core/formats/tiled_checks.h"
#include "tests/support/places.h"

#include <QImageReader>
#include <pugixml.hpp>

#include <cstring>
#include <regex>

namespace scrollwork::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> corpusMaps() {
    std::vector<std::string> maps{"games/sticker-knight/ui/title.json", "tmx/hat-wizard-1-5/map/1-5.json",
                                  "tmx/hexoshi-room0/rooms/0.json", "tmx/retux-10/levels/retux-10.json"};
    for (const char* group : {"games", "tmx"})
        if (fs::exists(corpusFolder() / group))
            for (const fs::path& file : fs::recursive_directory_iterator(corpusFolder() / group))
                if (file.extension() == ".tmx")
                    maps.push_back(fs::relative(file, corpusFolder()).string());
    std::ranges::sort(maps);
    return maps;
}

/// Tiled has no switch for the outlines of shapes, so it draws a copy of the map that has only the tile objects.
QImage drawnWithoutOutlines(const ScratchFolder& folder, const fs::path& map) {
    const Outcome exported = folder.run(tiledEnvironment(folder) +
                                        "tiled --detach-templates "
                                        "--export-map tmx '" +
                                        map.string() + "' copy.tmx");
    EXPECT_EQ(exported.status, 0) << exported.errors;
    pugi::xml_document copy;
    copy.load_file((folder / "copy.tmx").c_str());
    for (const pugi::xpath_node shape : copy.select_nodes("//object[not(@gid)]"))
        shape.parent().remove_child(shape.node());
    // Tiled 1.8 reads that an image layer repeats, but does not write it.
    pugi::xml_document original;
    original.load_file(map.c_str());
    for (const pugi::xpath_node repeat : original.select_nodes("//imagelayer/@repeatx | //imagelayer/@repeaty")) {
        const std::string same = concat("//imagelayer[@id=", repeat.parent().attribute("id").as_int(), ']');
        if (pugi::xml_node layer = copy.select_node(same.c_str()).node(); !layer.attribute(repeat.attribute().name()))
            layer.append_copy(repeat.attribute());
    }
    copy.save_file((folder / "copy.tmx").c_str());
    return drawnByTiled(folder, "copy.tmx");
}

/// Premultiplied, since the colour of a faint pixel means little.
int pixelsOffByMoreThan(int tolerance, const QImage& first, const QImage& second) {
    const QImage a = first.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage b = second.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const uchar* ours = a.constBits();
    const uchar* theirs = b.constBits();
    int wrong = 0;
    for (qsizetype at = 0, end = a.sizeInBytes(); at < end; at += 4)
        if (std::memcmp(ours + at, theirs + at, 4) != 0)
            wrong += !std::equal(ours + at, ours + at + 4, theirs + at,
                                 [=](int x, int y) { return std::abs(x - y) <= tolerance; });
    return wrong;
}

class CorpusMap : public testing::TestWithParam<std::string> {};

TEST_P(CorpusMap, SavedAsAProjectDrawsAsTiledDrawsIt) {
    if (!fs::exists(corpusFolder()))
        GTEST_SKIP() << noCorpus;
    const ScratchFolder folder;
    const Project opened = openFile(corpusFolder() / GetParam()).project;
    saveProject(opened, folder / "a.scrollwork");
    Project project = openFile(folder / "a.scrollwork").project;
    EXPECT_TRUE(project == opened);

    QImageReader::setAllocationLimit(0);
    // Tiled's pictures leave out a map's background colour.
    project.levels.edit(0).backdrop.reset();
    const QImage ours = renderOf(project, 0, RenderedParts::WithObjects);
    const QImage theirs = drawnWithoutOutlines(folder, corpusFolder() / GetParam());
    ASSERT_FALSE(ours.isNull());
    ASSERT_EQ(ours.size(), theirs.size());
    EXPECT_EQ(pixelsOffByMoreThan(2, ours, theirs), 0);
}

INSTANTIATE_TEST_SUITE_P(, CorpusMap, testing::ValuesIn(corpusMaps()), [](const auto& each) {
    return std::regex_replace(each.param, std::regex("[^A-Za-z0-9]"), "_");
});

} // namespace
} // namespace scrollwork::test
