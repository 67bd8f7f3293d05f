#include "widgets/tools/clipboard.h"

#include "core/formats/file_error.h"
#include "core/formats/project/clip_data.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace scrollwork {
namespace {

constexpr const char* clipType = "application/x-scrollwork-clip";

class ClipData : public QMimeData {
public:
    explicit ClipData(Clip clip) : m_clip(std::move(clip)) {}

    const Clip& clip() const { return m_clip; }
    QStringList formats() const override { return {clipType}; }

protected:
    QVariant retrieveData(const QString& type, QMetaType) const override {
        if (type != clipType)
            return {};
        const Bytes bytes = encodeClip(m_clip);
        return QByteArray(asText(bytes).data(), std::ssize(bytes));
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
        const QByteArray bytes = data->data(clipType);
        return decodeClip(Bytes(bytes.begin(), bytes.end()));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace scrollwork
