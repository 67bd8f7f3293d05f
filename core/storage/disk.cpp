#include "core/storage/disk.h"

#include "core/formats/file_error.h"
#include "core/formats/wording.h"
#include "core/storage/descriptor.h"
#include "core/storage/durable_steps.h"
#include "core/text/words.h"

#include <QFileInfo>
#include <QSaveFile>

namespace scrollwork {
namespace {

QString qtPath(const std::filesystem::path& path) {
    return QString::fromStdString(utf8Of(path));
}

} // namespace

std::string foldedPath(const std::filesystem::path& path) {
    return qtPath(path).normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
}

std::filesystem::path pathOfUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path folderOfFile(const std::filesystem::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

bool isCompiledIn(const std::filesystem::path& path) {
    return utf8Of(path).starts_with(":/");
}

bool isLink(const std::filesystem::path& path) {
    std::error_code absent;
    return std::filesystem::is_symlink(path, absent);
}

std::optional<FileStamp> stampOf(const std::filesystem::path& path) {
    std::error_code failure;
    const FileStamp stamp = askForStamp(path, failure);
    if (failure == std::errc::no_such_file_or_directory || failure == std::errc::not_a_directory)
        return std::nullopt;
    requireDone(failure, path, QT_TRANSLATE_NOOP("Words", "the file cannot be reached"));
    return stamp;
}

NamedBuffer readFile(const std::filesystem::path& path, std::size_t limit) {
    NamedBuffer buffer{utf8Of(path)};
    if (const QFileInfo info(qtPath(path)); !info.isFile())
        throw FileError(buffer.name,
                        info.exists() ? Words::tr("this is not a file") : Words::tr("the file is missing"));
    QFile file(qtPath(path));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw FileError(buffer.name, file.errorString().toStdString());
    const qint64 size = file.size();
    if (std::size_t(size) > limit)
        throw FileError(buffer.name, Words::tr("the file is larger than the limit of %1 MiB").with(limit / mebibyte));
    try {
        buffer.bytes.resize(size);
    } catch (const std::bad_alloc&) {
        throw FileError(buffer.name, Words::tr("there is not enough memory to read the file"));
    }
    if (file.read(reinterpret_cast<char*>(buffer.bytes.data()), size) != size)
        throw FileError(buffer.name, file.errorString().toStdString());
    return buffer;
}

bool fileHolds(const std::filesystem::path& path, ByteView bytes) {
    QFile file(qtPath(path));
    if (!QFileInfo(file).isFile() || file.size() != qint64(bytes.size()) || !file.open(QIODevice::ReadOnly))
        return false;
    for (std::size_t offset = 0; offset < bytes.size(); offset += mebibyte) {
        const ByteView piece = bytes.subspan(offset, std::min(mebibyte, bytes.size() - offset));
        if (file.read(qint64(piece.size())) != QByteArrayView(piece.data(), qsizetype(piece.size())))
            return false;
    }
    return true;
}

std::vector<std::string> fileNamesIn(const std::filesystem::path& folder) {
    std::vector<std::string> names;
    if (!stampOf(folder))
        return names;
    try {
        for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder))
            if (std::error_code broken; entry.is_regular_file(broken))
                names.push_back(utf8Of(entry.path().filename()));
    } catch (const std::filesystem::filesystem_error& error) {
        throw FileError(utf8Of(folder), Words::tr("the folder cannot be read: %1").with(error.code().message()));
    }
    std::ranges::sort(names);
    return names;
}

std::filesystem::path asOnDisk(const std::filesystem::path& path) {
    std::error_code failure;
    if (!path.has_relative_path() || isCompiledIn(path) || std::filesystem::exists(path, failure))
        return path;
    const std::filesystem::path folder = asOnDisk(path.parent_path());
    std::filesystem::path spelt = folder / path.filename();
    // Copies often have all names in capitals, and listing a folder once for each of its files would be slow.
    for (const std::filesystem::path& likely : {spelt, folder / pathOfUtf8(upperCase(utf8Of(path.filename())))})
        if (std::filesystem::exists(likely, failure))
            return likely;
    const std::string wanted = foldedPath(path.filename());
    for (std::filesystem::directory_iterator entry(folder / ".", failure), end; entry != end; entry.increment(failure))
        if (foldedPath(entry->path().filename()) == wanted)
            return folder / entry->path().filename();
    return spelt;
}

void writeFile(const std::filesystem::path& path, const std::function<void(const ByteSink&)>& produce) {
    makeFolder(folderOfFile(path));
    QSaveFile file(qtPath(path));
    const auto require = [&](bool succeeded) {
        if (!succeeded)
            throw FileError(utf8Of(path),
                            Words::tr("the file cannot be written: %1").with(file.errorString().toStdString()));
    };
    require(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    produce([&](ByteView piece) {
        require(file.write(asText(piece).data(), qint64(piece.size())) == qint64(piece.size()));
    });
    require(file.commit());
}

void writeFile(const std::filesystem::path& path, ByteView bytes) {
    writeFile(path, [=](const ByteSink& sink) { sink(bytes); });
}

} // namespace scrollwork
