#include "app/editor/clipboard.h"

#include "core/formats/file_error.h"
#include "core/formats/project/packed.h"

#include <QCborArray>
#include <QCborValue>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace scrollwork {
namespace {

constexpr const char* clipType = "application/x-scrollwork-clip";

// Packed, a clip is its origin's x and y, and then its project's parts.
QByteArray packed(const Clip& clip) {
    QCborArray values{clip.origin.x, clip.origin.y};
    for (const Bytes& part : packProject(clip.project))
        values << QByteArray(asText(part).data(), std::ssize(part));
    return values.toCborValue().toCbor();
}

Clip unpacked(const QByteArray& data) {
    const QCborArray values = QCborValue::fromCbor(data).toArray();
    std::vector<Bytes> parts;
    for (qsizetype index = 2; index < values.size(); ++index) {
        const QByteArray bytes = values.at(index).toByteArray();
        parts.emplace_back(bytes.begin(), bytes.end());
    }
    const auto coordinate = [&](int index) {
        return int(std::clamp<qint64>(values.at(index).toInteger(), 0, maxLevelSide));
    };
    return {unpackProject(parts, "the clipboard"), {coordinate(0), coordinate(1)}};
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
