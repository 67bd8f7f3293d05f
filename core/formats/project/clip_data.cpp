#include "core/formats/project/clip_data.h"

#include "core/formats/project/project_files.h"
#include "core/text/words.h"

#include <QCborArray>
#include <QCborValue>

namespace scrollwork {

Bytes encodeClipboardContent(const ClipboardContent& content) {
    QCborArray values{content.origin.x, content.origin.y};
    for (const Bytes& part : packProject(content.project))
        values << QByteArray(asText(part).data(), std::ssize(part));
    const QByteArray bytes = values.toCborValue().toCbor();
    return {bytes.begin(), bytes.end()};
}

ClipboardContent decodeClipboardContent(ByteView bytes) {
    const QCborArray values = QCborValue::fromCbor(bytes.data(), std::ssize(bytes)).toArray();
    std::vector<Bytes> parts;
    for (qsizetype index = 2; index < values.size(); ++index) {
        const QByteArray part = values.at(index).toByteArray();
        parts.emplace_back(part.begin(), part.end());
    }
    const auto coordinate = [&](int index) {
        return int(std::clamp<qint64>(values.at(index).toInteger(), 0, maxLevelSide));
    };
    return {unpackProject(parts, Words::tr("the clipboard")), {coordinate(0), coordinate(1)}};
}

} // namespace scrollwork
