#include "widgets/application/translations.h"

#include "core/text/words.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

namespace scrollwork {
namespace {

/// Turns "%n tile(s)" into "%n tile" or "%n tiles", so that English needs no translation file.
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int count) const override {
        return count < 0 ? QString() : QString::fromStdString(englishPlural(source, count));
    }
};

std::string translateForCore(const char* source, const char* comment, int count) {
    return QCoreApplication::translate("Words", source, comment, count).toStdString();
}

bool installFile(QObject& owner, const QLocale& locale, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(&owner);
    return translator->load(locale, name, "_", folder) && QCoreApplication::installTranslator(translator);
}

QStringList translationFolders() {
    return QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "scrollwork/translations",
                                     QStandardPaths::LocateDirectory)
           << QCoreApplication::applicationDirPath() + "/../share/scrollwork/translations";
}

} // namespace

void installTranslations(QObject& owner, const QLocale& locale) {
    QCoreApplication::installTranslator(new EnglishPlurals(&owner));
    if (locale.language() == QLocale::English || locale.language() == QLocale::C)
        return;
    Words::setTranslator(translateForCore);
    if (std::ranges::any_of(translationFolders(),
                            [&](const QString& folder) { return installFile(owner, locale, "scrollwork", folder); }))
        installFile(owner, locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace scrollwork
