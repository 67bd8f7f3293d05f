#include "app/editor/features.h"

#include <QMessageBox>
#include <QScreen>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace scrollwork {

namespace {

/// Qt sets Markdown with no room around headings or in tables.
void loosenPage(QTextDocument& page) {
    QTextCursor batch(&page);
    batch.beginEditBlock();
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next())
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 1) {
            format.setTopMargin(20);
            QTextCursor(block).setBlockFormat(format);
        }
    for (QTextFrame* frame : page.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorderCollapse(true);
            table->setFormat(format);
        }
    batch.endEditBlock();
}

/// With no parent, so that it can go behind the editor as well as beside it.
QTextBrowser* makeManual(const QWidget& editor) {
    auto* manual = new QTextBrowser;
    QObject::connect(&editor, &QObject::destroyed, manual, [manual] { delete manual; });
    QObject::connect(manual, &QTextBrowser::sourceChanged, manual, [manual] { loosenPage(*manual->document()); });
    manual->setAttribute(Qt::WA_QuitOnClose, false);
    manual->setWindowTitle(Actions::tr("Scrollwork Manual"));
    manual->setAccessibleName(manual->windowTitle());
    manual->setOpenExternalLinks(true);
    for (const QKeySequence::StandardKey key : {QKeySequence::Cancel, QKeySequence::Close})
        new QShortcut(key, manual, manual, &QWidget::close);
    manual->document()->setDocumentMargin(16);
    manual->resize(QSize(780, 900).boundedTo(editor.screen()->availableSize() * 0.85));
    return manual;
}

} // namespace

void addHelp(Workbench& bench) {
    bench.actions.add({"help.tutorial", Menu::Help, Actions::tr("&Tutorial"), {}, "Shift+F1"},
                      [&window = bench.window, manual = static_cast<QTextBrowser*>(nullptr)]() mutable {
                          if (!manual)
                              manual = makeManual(window);
                          if (const QUrl tutorial("qrc:/docs/tutorial.md"); manual->source() != tutorial)
                              manual->setSource(tutorial);
                          manual->show();
                          manual->raise();
                          manual->activateWindow();
                          manual->setFocus();
                      });
    bench.actions.add({"help.about", Menu::Help, Actions::tr("&About Scrollwork")}, [&window = bench.window] {
        QMessageBox::about(&window, Actions::tr("About Scrollwork"),
                           Actions::tr("<h3>Scrollwork %1</h3><p>A level editor for retro tile games, in which the "
                                       "level is always playable.</p><p>Built with Qt %2.</p>")
                               .arg(SCROLLWORK_VERSION, qVersion()));
    });
}

} // namespace scrollwork
