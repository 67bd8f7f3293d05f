#include "widgets/tools/clipboard.h"

#include "core/formats/file_error.h"
#include "core/formats/project/clip_data.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace scrollwork {
namespace {

constexpr const char* contentMimeType = "application/x-scrollwork-clip";

class ClipboardMimeData : public QMimeData {
public:
    explicit ClipboardMimeData(Clip content) : m_content(std::move(content)) {}

    const Clip& content() const { return m_content; }
    QStringList formats() const override { return {contentMimeType}; }

protected:
    QVariant retrieveData(const QString& type, QMetaType) const override {
        if (type != contentMimeType)
            return {};
        const Bytes bytes = encodeClip(m_content);
        return QByteArray(asText(bytes).data(), std::ssize(bytes));
    }

private:
    Clip m_content;
};

} // namespace

void putOnClipboard(Clip content) {
    QGuiApplication::clipboard()->setMimeData(new ClipboardMimeData(std::move(content)));
}

std::optional<Clip> clipFromClipboard() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const ClipboardMimeData*>(data))
        return own->content();
    if (!data || !data->hasFormat(contentMimeType))
        return std::nullopt;
    try {
        const QByteArray bytes = data->data(contentMimeType);
        return decodeClip(Bytes(bytes.begin(), bytes.end()));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace scrollwork
