#include "core/formats/file_error.h"
#include "core/formats/keys.h"
#include "core/proof/wording.h"
#include "core/storage/open.h"
#include "core/targets/target.h"
#include "tests/support/places.h"
#include "tests/support/qt/widget_walker.h"
#include "widgets/application/translations.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

constexpr char16_t translatedMark = u'»';

/// Runs one of Qt's tools in the source folder, and returns its complaints.
std::string runTool(const QString& name, const QStringList& arguments) {
    QProcess tool;
    tool.setWorkingDirectory(QString::fromStdString(sourceFolder().string()));
    tool.start(QLibraryInfo::path(QLibraryInfo::BinariesPath) + '/' + name, arguments);
    return tool.waitForFinished(-1) ? tool.readAllStandardError().toStdString() : tool.errorString().toStdString();
}

/// Installs a German that is English with a mark before each text that lupdate extracts.
void installPseudoTranslation() {
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/scrollwork/translations";
    QDir().mkpath(folder);
    QFile texts(folder + "/scrollwork_de.ts");
    ASSERT_EQ(runTool("lupdate", {"-silent", "-I", ".", "app", "core", "widgets", "-ts", texts.fileName()}), "");

    ASSERT_TRUE(texts.open(QIODevice::ReadWrite));
    QString content = QString::fromUtf8(texts.readAll());
    const QString source =
        R"((<source>([^<]*)</source>\s*(?:<\w*comment>[^<]*</\w*comment>\s*)*)<translation type="unfinished">)";
    content.replace(QRegularExpression(source + "</"), R"(\1<translation>»\2</)");
    content.replace(QRegularExpression(source + R"((?:\s*<numerusform></numerusform>)+)"),
                    R"(\1<translation><numerusform>»\2</numerusform><numerusform>»\2</numerusform>)");
    texts.resize(0);
    texts.write(content.toUtf8());
    texts.close();
    ASSERT_EQ(runTool("lrelease", {"-silent", texts.fileName()}), "");
    installTranslations(*qApp, QLocale(QLocale::German, QLocale::Austria));
}

QStringList textsOf(const QWidget& widget) {
    QStringList texts{widget.accessibleName(), widget.windowTitle(), widget.toolTip()};
    for (const char* property : {"placeholderText", "prefix", "suffix"})
        texts << widget.property(property).toString();
    if (qobject_cast<const QLabel*>(&widget) || qobject_cast<const QAbstractButton*>(&widget))
        texts << widget.property("text").toString();
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        for (int index = 0; index < box->count(); ++index)
            texts << box->itemText(index);
    for (const QAction* action : widget.actions())
        texts << action->text();
    return texts;
}

/// What the user wrote, and the names of keys, which Qt translates.
QSet<QString> untranslatedByDesign(const Project& project) {
    QSet<QString> texts{"[*] - Scrollwork"};
    for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Backspace})
        texts << QKeySequence(key).toString(QKeySequence::NativeText);
    const auto addNames = [&](const auto& things) {
        for (const auto& thing : things)
            texts << QString::fromStdString(thing.name);
    };
    addNames(project.levels);
    addNames(project.palettes);
    addNames(project.libraries);
    addNames(project.spriteLists);
    addNames(project.spriteSets);
    addNames(*project.attributes);
    for (const Level& level : project.levels)
        addNames(level.layers);
    for (const Library& library : project.libraries)
        addNames(library.terrains);
    return texts;
}

bool isQtsOwn(const QWidget& widget) {
    return widget.objectName().startsWith("qt_") || qobject_cast<QDialogButtonBox*>(widget.parent()) ||
           qobject_cast<QTabBar*>(widget.parent());
}

TEST(Translation, EnglishHasItsPlurals) {
    EXPECT_EQ(QObject::tr("%n tile(s)", nullptr, 1), "1 tile");
    EXPECT_EQ(QObject::tr("%n tile(s)", nullptr, 2), "2 tiles");
}

void expectCoreToBeTranslated() {
    using testing::Contains;
    using testing::Field;
    using testing::StartsWith;

    Project project = openSample(Sample::Lantern);
    project.tileSize = 8;
    EXPECT_THAT(check(project, Target::Dos).problems,
                Contains(Field(&Problem::message, "»The project's tiles are 8 pixels, and the DOS game's are 16.")));
    EXPECT_EQ(explanationOf({.verdict = Verdict::NoRoute}, project.rules), "»The player cannot reach »the exit.");

    const QTemporaryDir folder;
    QFile map(folder.filePath("map.tmx"));
    ASSERT_TRUE(map.open(QIODevice::WriteOnly));
    map.write("<map width='1' height='1' tilewidth='16' tileheight='16'><imagelayer name='Sky' mode='add'/></map>");
    map.close();
    EXPECT_THAT(openFile(map.fileName().toStdString()).notes,
                Contains(Field(&Problem::message, StartsWith("map.tmx: »blend modes are left out"))));

    EXPECT_THAT(
        [] {
            decodeKeys({"run.keys", {'1'}});
        },
        testing::ThrowsMessage<FileError>(StartsWith("run.keys, »line 1: »the count must be followed")));
}

// One test, since lupdate takes seconds and a translation stays installed.
TEST(Translation, ReachesCoreAndEveryTextOfTheWindowAndItsDialogs) {
    ASSERT_NO_FATAL_FAILURE(installPseudoTranslation());
    expectCoreToBeTranslated();

    WidgetWalker walker;
    const QSet<QString> exempt = untranslatedByDesign(walker.document.project());

    std::set<std::string> missed;
    int translated = 0;
    const auto read = [&](QWidget& place, const QString&) {
        static const QRegularExpression word("[a-z]{3}");
        static const QRegularExpression markup("<[^>]*>");
        for (const QWidget* widget : place.findChildren<QWidget*>() + QList{&place})
            for (QString text : isQtsOwn(*widget) ? QStringList() : textsOf(*widget))
                if (text.contains(translatedMark))
                    ++translated;
                else if (text.remove(markup).contains(word) && !exempt.contains(text))
                    missed.insert(text.toStdString());
    };
    walker.visitWindow(read);
    walker.visitDialogs(read);
    EXPECT_THAT(missed, testing::IsEmpty());
    EXPECT_GT(translated, 1000);
}

} // namespace

} // namespace scrollwork::test
