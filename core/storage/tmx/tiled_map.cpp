#include "core/storage/tmx/tiled_map.h"

#include "core/formats/tmx/import.h"
#include "core/formats/tmx/notes.h"
#include "core/storage/disk.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

#include <cstring>
#include <numeric>

namespace scrollwork {
namespace {

/// The path as the disk spells it, where any of its parts differ only by letter case.
std::filesystem::path inCaseOnDisk(const std::filesystem::path& path) {
    const auto qtPath = [](const std::filesystem::path& part) { return QString::fromStdString(utf8Of(part)); };
    if (!path.has_relative_path() || QFileInfo::exists(qtPath(path)))
        return path;
    const std::filesystem::path folder = inCaseOnDisk(path.parent_path());
    const QString wanted = qtPath(path.filename()).normalized(QString::NormalizationForm_C);
    if (!QFileInfo::exists(qtPath(folder / path.filename())))
        for (const QString& name : QDir(qtPath(folder)).entryList(QDir::AllEntries | QDir::Hidden, QDir::Name))
            if (name.normalized(QString::NormalizationForm_C).compare(wanted, Qt::CaseInsensitive) == 0)
                return folder / pathOfUtf8(name.toStdString());
    return folder / path.filename();
}

/// All clear entries become the first of them.
std::optional<Picture> indexedPictureOf(const QImage& original) {
    if (original.colorCount() == 0)
        return {};
    const QImage image = original.convertToFormat(QImage::Format_Indexed8);
    Picture picture{.image = Image({image.width(), image.height()})};
    std::array<std::uint8_t, paletteSize> merged{};
    std::iota(merged.begin(), merged.end(), 0);
    for (int index = 0; index < image.colorCount(); ++index) {
        const QRgb colour = image.color(index);
        picture.colours[index] = {std::uint8_t(qRed(colour)), std::uint8_t(qGreen(colour)),
                                  std::uint8_t(qBlue(colour))};
        if (qAlpha(colour) == 0)
            merged[index] = *(picture.transparent = picture.transparent.value_or(index));
        else if (qAlpha(colour) < 255)
            return {};
    }
    for (int y = 0; y < image.height(); ++y)
        std::transform(image.scanLine(y), image.scanLine(y) + image.width(), picture.image.row(y),
                       [&](std::uint8_t index) { return merged[index]; });
    return picture;
}

tmx::Raster decodeRaster(const NamedBuffer& file) {
    QByteArray bytes = QByteArray::fromRawData(asText(file.bytes).data(), qsizetype(file.bytes.size()));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    if (const QSize size = reader.size(); size.isValid())
        requirePictureSize(file.name, {size.width(), size.height()});
    QImage image = reader.read();
    if (image.isNull())
        throw FileError(file.name, "the picture cannot be read: " + reader.errorString().toStdString());
    tmx::Raster raster{.size = {image.width(), image.height()}, .indexed = indexedPictureOf(image)};
    image.convertTo(QImage::Format_RGBA8888);
    raster.pixels.resize(raster.size.area());
    std::memcpy(static_cast<void*>(raster.pixels.data()), image.constBits(), raster.pixels.size() * sizeof(tmx::Rgba));
    return raster;
}

} // namespace

Imported readTiledMap(const std::filesystem::path& path, Progress& progress) {
    tmx::Notes notes;
    const auto fetch = [&](const std::string& referrer, std::string named) {
        std::ranges::replace(named, '\\', '/');
        const std::filesystem::path folder = pathOfUtf8(referrer).parent_path();
        std::filesystem::path place = inCaseOnDisk((folder / pathOfUtf8(named)).lexically_normal());
        // Maps often name a folder that only their author's computer has.
        if (std::error_code unreadable; !std::filesystem::exists(place, unreadable))
            if (const auto beside = inCaseOnDisk(folder / place.filename());
                std::filesystem::exists(beside, unreadable)) {
                notes.add("files that are not where the map says were found beside it", named);
                place = beside;
            }
        return readFile(place, maxPictureFileSize);
    };
    Imported imported =
        tmx::importMap(readFile(path, tmx::maxMapFileSize), utf8Of(path.stem()), {fetch, decodeRaster}, progress);
    std::ranges::move(notes.problems(utf8Of(path)), std::back_inserter(imported.notes));
    return imported;
}

} // namespace scrollwork
