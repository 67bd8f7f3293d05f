#include "core/formats/file_stem.h"

#include "core/formats/dos/names.h"

#include <QRegularExpression>

namespace scrollwork {

std::string fileStemOf(const std::string& title) {
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    const QString composed = QString::fromStdString(title).normalized(QString::NormalizationForm_C);
    const std::string stem = composed.toLower().left(48).split(separators, Qt::SkipEmptyParts).join('-').toStdString();
    if (stem.empty())
        return "untitled";
    return isDosDevice(stem) ? stem + "-1" : stem;
}

} // namespace scrollwork
