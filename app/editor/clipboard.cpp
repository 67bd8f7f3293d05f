#include "app/editor/clipboard.h"

#include "core/formats/file_error.h"
#include "core/formats/project/project_files.h"

#include <QCborArray>
#include <QCborValue>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace scrollwork {
namespace {

constexpr const char* clipType = "application/x-scrollwork-clip";

// Packed, a clip is the array [x, y, project file, the files that it lists by their place in the array...].
constexpr int firstSideFile = 3;

QByteArray packed(const Clip& clip) {
    const auto valueOf = [](const Bytes& bytes) { return QByteArray(asText(bytes).data(), std::ssize(bytes)); };
    QCborArray parts{clip.origin.x, clip.origin.y, QCborValue()};
    const auto store = [&](const SideFile& file) {
        parts << valueOf(file.bytes);
        return std::to_string(parts.size() - 1);
    };
    const Bytes manifest = encodeProject(clip.project, store, Progress::ignored());
    parts[firstSideFile - 1] = valueOf(manifest);
    return parts.toCborValue().toCbor();
}

Clip unpacked(const QByteArray& data) {
    const QCborArray parts = QCborValue::fromCbor(data).toArray();
    const auto part = [&](int index) {
        const QByteArray bytes = parts.at(index).toByteArray();
        return NamedBuffer{"the clipboard", {bytes.begin(), bytes.end()}};
    };
    const auto fetch = [&](const std::string& path, std::size_t) { return part(QString::fromStdString(path).toInt()); };
    const auto coordinate = [&](int index) {
        return int(std::clamp<qint64>(parts.at(index).toInteger(), 0, maxLevelSide));
    };
    return {decodeProject(part(firstSideFile - 1), fetch, Progress::ignored()).project, {coordinate(0), coordinate(1)}};
}

class ClipData : public QMimeData {
public:
    explicit ClipData(Clip clip) : m_clip(std::move(clip)) {}

    const Clip& clip() const { return m_clip; }
    QStringList formats() const override { return {clipType}; }

protected:
    QVariant retrieveData(const QString& type, QMetaType) const override {
        return type == clipType ? packed(m_clip) : QVariant();
    }

private:
    Clip m_clip;
};

} // namespace

void putOnClipboard(Clip clip) {
    QGuiApplication::clipboard()->setMimeData(new ClipData(std::move(clip)));
}

std::optional<Clip> clipFromClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const ClipData*>(data))
        return own->clip();
    if (!data || !data->hasFormat(clipType))
        return std::nullopt;
    try {
        return unpacked(data->data(clipType));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace scrollwork
