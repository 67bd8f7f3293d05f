#include "core/formats/png.h"
#include "core/storage/open.h"
#include "tests/support/dos_files.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"
#include "tests/support/plain_drawing.h"
#include "tests/support/playground.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::HasSubstr;

class PlayCommand : public testing::Test {
protected:
    Outcome play(const std::filesystem::path& file, const std::string& options) const {
        return folder.run('"' + programPath().string() + "\" play \"" + file.string() + "\" " + options);
    }

    static QList<QJsonObject> traceOf(const Outcome& outcome) {
        QList<QJsonObject> lines;
        for (const QByteArray& line : QByteArray::fromStdString(outcome.output).trimmed().split('\n'))
            lines.push_back(QJsonDocument::fromJson(line).object());
        return lines;
    }

    const std::filesystem::path sample = sourceFolder() / "resources/samples/lantern/Lantern.scrollwork";
    const ScratchFolder folder{{{"run.keys", "90 right\n20 right+jump\n"}, {"bad.keys", "1 left\n2 fly\n"}}};
};

TEST_F(PlayCommand, TracesEachFrameAndShootsTheLast) {
    const Project project = openFile(sample).project;
    PlaySession session(project, project.levels[1].id);
    for (const Input input : inputsOf("90 right, 20 right+jump"))
        session.step(input);

    const QList<QJsonObject> trace = traceOf(play(sample, "--level 2 --input run.keys --trace --shot last.png"));
    ASSERT_EQ(trace.size(), 110);
    const PixelPos view = session.scene().camera.view(16);
    EXPECT_EQ(trace.back()["frame"], 110);
    EXPECT_EQ(trace.back()["level"], 2);
    EXPECT_EQ(trace.back()["x"], session.playerPosition().x);
    EXPECT_EQ(trace.back()["y"], session.playerPosition().y);
    EXPECT_EQ(trace.back()["camera"], (QJsonArray{view.x, view.y}));
    EXPECT_TRUE(decodePng(bufferOf("last.png", contentsOf(folder / "last.png"))).image ==
                redraw(project, session.scene()));
}

TEST_F(PlayCommand, PlaysADosGameByTheClassicRules) {
    writeTree(folder / "game", syntheticDosGame());
    const QJsonObject first = traceOf(play(folder / "game/Game.Dat", "--input run.keys --trace")).front();
    EXPECT_NEAR(first["x"].toInt(), 32, 1);
    EXPECT_EQ(first["y"], 200);
    EXPECT_EQ(first["camera"][0], 16);
}

TEST_F(PlayCommand, RefusesBadKeysAndWrongUsage) {
    const Outcome bad = play(sample, "--input bad.keys --shot last.png");
    EXPECT_EQ(bad.status, 1);
    EXPECT_THAT(bad.errors, HasSubstr("bad.keys, line 2"));
    EXPECT_FALSE(std::filesystem::exists(folder / "last.png"));
    EXPECT_EQ(play(sample, "--input missing.keys").status, 1);
    for (const char* options : {"--trace", "--input run.keys --shot last.jpg", "--input run.keys --level 99"})
        EXPECT_EQ(play(sample, options).status, 2) << options;
}

} // namespace
} // namespace scrollwork::test
