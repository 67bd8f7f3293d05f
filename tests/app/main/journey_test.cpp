#include "core/paint/stamps.h"
#include "core/storage/open.h"
#include "tests/support/places.h"
#include "tests/support/plain_drawing.h"
#include "tests/support/screen/screen.h"

#include <QFileInfo>
#include <gtest/gtest.h>

#include <numeric>

namespace scrollwork::test {
namespace {

Image pictureOf(const Project& project) {
    return drawLevel(project, project.levels[0], pixelsOf(project.levels[0].bounds(), project.tileSize));
}

TEST(Journey, ADesignerMakesPaintsPlaysSavesReopensAndExportsAGame) {
    Screen screen({1366, 768});
    const QString program = QString::fromStdString(programPath());
    const auto inHome = [&](const char* name) { return QFileInfo(screen.home() + '/' + name); };
    const QRect preview(1050, 100, 280, 170);

    std::unique_ptr<QProcess> editor = screen.start(program);
    screen.waitForTitle("Lantern");
    screen.press("Control_L+n");
    screen.waitForTitle("New Project");
    screen.press("Return");
    screen.waitForTitle("Untitled");

    // The window manager holds clicks back, so keys could overtake them if each step did not wait for its effect.
    const auto step = [&](const QString& what, QRect shownIn, const std::function<void()>& input) {
        screen.waitForQuiet(shownIn, 300);
        const Screen::Pixels before = screen.pixels(shownIn);
        input();
        Screen::waitUntil(what, [&] { return screen.pixels(shownIn) != before; });
        screen.waitForQuiet(shownIn, 300);
    };
    const QRect layers(0, 240, 230, 120);
    const QRect middleOfStroke(500, 190, 40, 40);
    step("the background stroke", middleOfStroke, [&] { screen.drag({450, 215}, {710, 215}); });
    step("the foreground layer", layers, [&] { screen.press("Control_L+Prior"); });
    step("the foreground stroke", middleOfStroke.translated(0, 96), [&] { screen.drag({450, 311}, {710, 311}); });
    step("the background layer", layers, [&] { screen.press("Control_L+Next"); });
    step("the attribute overlay", middleOfStroke, [&] { screen.press("a"); });
    step("the attribute to clear", middleOfStroke, [&] { screen.click({680, 215}, 3); });

    step("the game", {1060, 304, 70, 22}, [&] { screen.press("F5"); });
    const Screen::Pixels standing = screen.pixels(preview);
    screen.hold("Right", true);
    Screen::waitUntil("the game to scroll", [&] {
        const Screen::Pixels now = screen.pixels(preview);
        // Far more than the hero covers.
        return std::inner_product(now.begin(), now.end(), standing.begin(), 0, std::plus(), std::not_equal_to()) > 2500;
    });
    screen.hold("Right", false);
    screen.press("Escape");

    screen.press("Control_L+s");
    screen.waitForTitle("Save Project As");
    screen.type("Quest");
    screen.press("Return");
    screen.waitForTitle("Quest - ");
    screen.press("Control_L+q");
    ASSERT_TRUE(editor->waitForFinished(60000));
    EXPECT_EQ(editor->exitStatus(), QProcess::NormalExit);

    const Project saved = openFile(inHome("Quest.scrollwork").filesystemFilePath()).project;
    const Level& level = saved.levels[0];
    EXPECT_FALSE(distinctCells(level.layers[1].cells).empty());
    EXPECT_EQ(distinctCells(level.layers[0].cells.copied({0, 0, level.size().width, 12})), std::vector{Cell(0)});
    EXPECT_EQ(openSample(Sample::Lantern).libraries[0].tiles[0].attributes, solidSides & ~solidRight);
    EXPECT_EQ(saved.libraries[0].tiles[0].attributes, 0);

    editor = screen.start(program);
    screen.waitForTitle("Quest - ");
    screen.press("Control_L+e");
    screen.waitForTitle("Export");
    screen.press("Return");
    Screen::waitUntil("the export", [&] { return inHome("Quest-dos/GAME.DAT").exists(); });
    screen.waitForTitle("Quest - ");
    screen.press("Control_L+q");
    ASSERT_TRUE(editor->waitForFinished(60000));
    EXPECT_TRUE(pictureOf(openFile(inHome("Quest-dos/GAME.DAT").filesystemFilePath()).project) == pictureOf(saved));
}

TEST(Journey, WithOnlyARussianLayoutShortcutsWorkAndTheJumpKeyJumps) {
    Screen screen({1366, 768});
    ASSERT_TRUE(screen.start("setxkbmap", {"ru"})->waitForFinished(-1));
    const std::unique_ptr<QProcess> editor = screen.start(QString::fromStdString(programPath()));
    screen.waitForTitle("Lantern");
    const auto pressUntilShown = [&](const QString& keys, QRect area) {
        screen.waitForQuiet(area, 300);
        const Screen::Pixels before = screen.pixels(area);
        screen.press(keys);
        Screen::waitUntil(keys, [&] { return screen.pixels(area) != before; });
    };
    // The keys that are N, E, Z and S on a US keyboard.
    screen.press("Control_L+Cyrillic_te");
    screen.waitForTitle("New Project");
    screen.press("Return");
    screen.waitForTitle("Untitled");
    pressUntilShown("Cyrillic_u", {270, 55, 120, 25});
    pressUntilShown("F5", {1060, 304, 70, 22});
    pressUntilShown("Cyrillic_ya", {1050, 100, 280, 90});
    screen.press("Escape");

    screen.press("Control_L+Cyrillic_yeru");
    screen.waitForTitle("Save Project As");
    for (const char* letter : {"Cyrillic_de", "Cyrillic_a", "Return"})
        screen.press(letter);
    screen.waitForTitle("да - ");
}

} // namespace
} // namespace scrollwork::test
