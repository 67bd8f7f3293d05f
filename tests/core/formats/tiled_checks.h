#pragma once

#include "core/storage/open.h"
#include "core/targets/render.h"
#include "tests/support/file_checks.h"

#include <QImage>

#include <gmock/gmock.h>

namespace scrollwork::test {

inline QImage pictureIn(const std::filesystem::path& file) {
    return QImage(QString::fromStdString(file.string())).convertToFormat(QImage::Format_ARGB32);
}

inline QImage renderOf(const Project& project, int level = 0, RenderedParts parts = RenderedParts::Tiles) {
    Bytes png;
    renderLevelPng(
        project, project.levels[level], [&](ByteView piece) { append(png, piece); }, Progress::ignored(), parts);
    return QImage::fromData(png.data(), int(png.size())).convertToFormat(QImage::Format_ARGB32);
}

/// The start of a command line on which Tiled's programs run with no display, and with settings that keep them off the
/// network.
inline std::string tiledEnvironment(const ScratchFolder& folder) {
    writeTree(folder.path(), {{"mapeditor.org/tiled.conf", "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"}});
    return "HOME=$PWD XDG_CONFIG_HOME=$PWD QT_QPA_PLATFORM=offscreen ";
}

inline QImage drawnByTiled(const ScratchFolder& folder, const std::string& map) {
    const Outcome outcome =
        folder.run(tiledEnvironment(folder) + "tmxrasterizer --no-smoothing '" + map + "' tiled.png");
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return pictureIn(folder / "tiled.png");
}

/// How many of the pixels of `expected` differ in `actual`, which may be larger. With `whereOpaque`, only those count.
inline int wrongPixels(const QImage& actual, const QImage& expected, bool whereOpaque = false) {
    if (expected.isNull() || actual.width() < expected.width() || actual.height() < expected.height())
        return -1;
    int wrong = 0;
    for (int y = 0; y < expected.height(); ++y) {
        const auto* ours = reinterpret_cast<const QRgb*>(actual.scanLine(y));
        const auto* theirs = reinterpret_cast<const QRgb*>(expected.scanLine(y));
        for (int x = 0, width = expected.width(); x < width; ++x)
            wrong += ours[x] != theirs[x] && (qAlpha(theirs[x]) != 0 || (!whereOpaque && qAlpha(ours[x]) != 0));
    }
    return wrong;
}

} // namespace scrollwork::test
