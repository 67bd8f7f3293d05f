#include "tests/fuzz/project_parsers.h"

#include "core/formats/file_error.h"
#include "core/formats/project/change_log.h"
#include "core/formats/project/clip_data.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/project_files.h"
#include "core/merge/merge.h"
#include "core/storage/journal.h"
#include "core/storage/recovery_folder.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/file_checks.h"
#include "tests/support/rich_project.h"

#include <QBuffer>
#include <QImageReader>

namespace scrollwork::test {
namespace {

const std::vector<Bytes>& richFiles() {
    static const std::vector<Bytes> files = packProject(richProject());
    return files;
}

NamedBuffer richFile(const std::string& path, std::size_t) {
    if (path.size() != 1 || std::size_t(path[0] - '0') >= richFiles().size())
        throw FileError(path, "the file is missing");
    return {path, richFiles()[path[0] - '0']};
}

} // namespace

void readProjectFile(const Bytes& input) {
    const DecodedProject decoded = decodeProject({"A.scrollwork", input}, {richFile}, Progress::ignored());
    encodeProjectFile(decoded.project, decoded.listings);
}

std::vector<Bytes> projectFileSeeds() {
    return {richFiles()[0]};
}

void readLevelFile(const Bytes& input) {
    static const Project rich = richProject();
    const Level level = decodeLoneLevel({"a.json", input});
    require(decodeLoneLevel({"b.json", encodeDisputedLevel(level, level)}) == level);
    const MergedLevel merged = mergeLevels(rich.levels[0], level, rich.levels[1]);
    encodeDisputedLevel(merged.ours, merged.theirs);
}

std::vector<Bytes> levelFileSeeds() {
    Project project = richProject();
    project.libraries.edit(0).numbering = 2;
    project.levels.edit(0).foreign = {{"music", R"({"rows":["a",1.5],"loop":null})"}};
    return {encodeLevel(project.levels[0], project)};
}

/// The input is read as it is, and as one step that has the right checksum.
void readChangeLog(const Bytes& input) {
    Bytes log = sealedStep(input);
    append(log, input);
    decodeChangeLog({"changes", log}, {richFile}, Progress::ignored());
}

std::vector<Bytes> changeLogSeeds() {
    const Bytes step = ChangeLog().step(richProject(), {});
    return {Bytes(step.begin() + std::ssize(sealedStep({})), step.end())};
}

void readJournal(const Bytes& input) {
    const Plan plan = decodePlan({"plan", input});
    require(encodePlan(decodePlan({"plan", encodePlan(plan)})) == encodePlan(plan));
    for (const Plan::Change& change : plan.changes)
        require(utf8Of(Journal("absent").place(change.name).lexically_normal()).starts_with("absent/"));
    const RecoveryLabel label = decodeRecoveryLabel({"label.json", input});
    require(decodeRecoveryLabel({"label.json", encodeRecoveryLabel(label)}) == label);
}

std::vector<Bytes> journalSeeds() {
    const std::string both = R"({"title": "A", "source": "/a/A.scrollwork", "version": "12", "newFolders": ["A.art"],
"changes": [{"name": "A.art/a.png", "checksum": -7}, {"name": "A.scrollwork", "existed": true}]})";
    return {bufferOf("", both).bytes};
}

void readClipboardContent(const Bytes& input) {
    static const Project destination = projectOf({"123", "456"}, 8);
    const ClipboardContent content = decodeClipboardContent(input);
    Project project = destination;
    const LevelId level = project.levels[0].id;
    placePaste(project, level, preparePaste(project, level, 0, content), content.origin);
    packProject(project);
}

std::vector<Bytes> clipboardSeeds() {
    Project project = projectOf({"12", "3."}, 8);
    project.libraries.edit(0).tiles.resize(4);
    project.libraries.edit(0).tiles[1].animation = {{2, 50}, {3, 50}};
    project.libraries.edit(0).tiles[2].leaves = 1;
    project.levels.edit(0).objects = {{ObjectKind::Warp, {0, 0, 8, 8}, "Door"}};
    return {encodeClipboardContent({project, {1, 0}})};
}

void readSheet(const Bytes& input) {
    // Large pictures are slow, and reach nothing new.
    QBuffer buffer;
    buffer.setData(asText(input).data(), int(input.size()));
    if (const QSize size = QImageReader(&buffer).size(); std::max(size.width(), size.height()) > 256)
        return;
    static const Project rich = richProject();
    Imported imported{rich};
    const NamedBuffer file{"a", input};
    Listing listing{"a", {{0, 0, 1, 1}, {1, 0, 1, 2}}, {0, 7, 1, 200}};
    decodeArt(file, {SideKind::TileSheet, rich.libraries[0].id.value}, listing, imported);
    decodeArt(file, {SideKind::SpriteSheet, rich.spriteLists[0].id.value}, listing, imported);
}

std::vector<Bytes> sheetSeeds() {
    using namespace std::string_literals;
    const std::string gif = "GIF89a\2\0\2\0\x80\0\0\x10\x20\x30\xff\xff\xff!\xf9\4\1\0\0\0\0"
                            ",\0\0\0\0\2\0\2\0\0\2\3\x44\2\5\0;"s;
    std::vector<Bytes> seeds{bufferOf("", gif).bytes};
    QImage image(9, 3, QImage::Format_RGB32);
    forEachPoint(PixelRect{0, 0, 9, 3}, [&](PixelPos at) { image.setPixel(at.x, at.y, qRgb(at.x, at.y, 9)); });
    for (const QImage::Format format : {QImage::Format_RGB32, QImage::Format_Indexed8, QImage::Format_Mono}) {
        QBuffer bmp;
        image.convertedTo(format).save(&bmp, "bmp");
        seeds.emplace_back(bmp.data().begin(), bmp.data().end());
    }
    return seeds;
}

} // namespace scrollwork::test
