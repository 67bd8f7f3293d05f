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
    explicit ClipboardMimeData(ClipboardContent content) : m_content(std::move(content)) {}

    const ClipboardContent& content() const { return m_content; }
    QStringList formats() const override { return {contentMimeType}; }

protected:
    QVariant retrieveData(const QString& type, QMetaType) const override {
        if (type != contentMimeType)
            return {};
        const Bytes bytes = encodeClipboardContent(m_content);
        return QByteArray(asText(bytes).data(), std::ssize(bytes));
    }

private:
    ClipboardContent m_content;
};

} // namespace

void putOnClipboard(ClipboardContent content) {
    QGuiApplication::clipboard()->setMimeData(new ClipboardMimeData(std::move(content)));
}

std::optional<ClipboardContent> clipboardContent() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const ClipboardMimeData*>(data))
        return own->content();
    if (!data || !data->hasFormat(contentMimeType))
        return std::nullopt;
    try {
        const QByteArray bytes = data->data(contentMimeType);
        return decodeClipboardContent(Bytes(bytes.begin(), bytes.end()));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace scrollwork
