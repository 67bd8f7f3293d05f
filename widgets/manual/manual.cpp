#include "widgets/manual/manual.h"

#include <QScreen>
#include <QShortcut>
#include <QTextBlock>
#include <QTextTable>

namespace scrollwork {
namespace {

/// Qt sets Markdown with no room around headings or in tables.
void addSpacing(QTextDocument& page) {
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

} // namespace

QTextBrowser* makeManual(const QWidget& editor) {
    auto* manual = new QTextBrowser;
    QObject::connect(&editor, &QObject::destroyed, manual, [manual] { delete manual; });
    QObject::connect(manual, &QTextBrowser::sourceChanged, manual, [manual] { addSpacing(*manual->document()); });
    manual->setAttribute(Qt::WA_QuitOnClose, false);
    manual->setWindowTitle(QTextBrowser::tr("Scrollwork Manual"));
    manual->setAccessibleName(manual->windowTitle());
    manual->setOpenExternalLinks(true);
    for (const QKeySequence::StandardKey key : {QKeySequence::Cancel, QKeySequence::Close})
        new QShortcut(key, manual, manual, &QWidget::close);
    manual->document()->setDocumentMargin(16);
    manual->resize(QSize(780, 900).boundedTo(editor.screen()->availableSize() * 0.85));
    return manual;
}

} // namespace scrollwork
