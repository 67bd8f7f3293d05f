#include "core/formats/qt_picture.h"

#include "core/formats/file_error.h"
#include "core/formats/picture.h"
#include "core/text/words.h"

#include <QBuffer>
#include <QImageReader>
#include <QLoggingCategory>

#include <mutex>

namespace scrollwork {

QImage decodeWithQt(const NamedBuffer& file, const char* format) {
    static std::once_flag prepared;
    std::call_once(prepared, [] {
        QImageReader::setAllocationLimit(int(4 * maxPicturePixels / mebibyte));
        // Qt would print libpng's remarks on colour profiles, which change no pixel.
        QLoggingCategory::setFilterRules("qt.gui.imageio=false");
    });

    QByteArray bytes = QByteArray::fromRawData(asText(file.bytes).data(), qsizetype(file.bytes.size()));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    if (const QSize size = reader.size(); size.isValid())
        requirePictureSize(file.name, {size.width(), size.height()});
    QImage image = reader.read();
    if (image.isNull())
        throw FileError(file.name,
                        Words::tr("the picture cannot be read: %1").with(reader.errorString().toStdString()));
    return image;
}

} // namespace scrollwork
