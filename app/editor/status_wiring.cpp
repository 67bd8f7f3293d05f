#include "app/editor/features.h"
#include "widgets/controls/elided_label.h"
#include "widgets/painter/attribute_marks.h"

#include <QAccessible>
#include <QStatusBar>

namespace scrollwork {
namespace {

/// Shows the hint, or for a few seconds a notice in its place.
class MessageLabel : public ElidedLabel {
public:
    MessageLabel() {
        setObjectName("message");
        setContentsMargins(8, 0, 8, 0);
        m_expiry.setSingleShot(true);
        connect(&m_expiry, &QTimer::timeout, this, [this] { setHint(m_hint); });
    }

    void setHint(const QString& hint) {
        m_hint = hint;
        m_expiry.stop();
        display(hint, QPalette::PlaceholderText);
    }

    /// Shows an undo or redo notice, which is cleared as soon as the history changes again.
    void setUndoNotice(const QString& description) {
        setNotice(description);
        m_undoNotice = description;
    }

    void clearUndoNotice() {
        if (text() == m_undoNotice)
            setHint(m_hint);
    }

    void setNotice(const QString& notice) {
        constexpr int millisecondsPerLetter = 120;
        m_expiry.start(std::max(6000, millisecondsPerLetter * int(notice.size())));
        display(notice, QPalette::Link);
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }

private:
    void display(const QString& text, QPalette::ColorRole role) {
        setForegroundRole(role);
        setText(text);
        setToolTip("<p>" + text.toHtmlEscaped());
    }

    QString m_hint;
    QString m_undoNotice;
    QTimer m_expiry;
};

QString describeCell(const Document& document, CellPos place) {
    QStringList parts{QString("%1, %2").arg(place.x).arg(place.y)};
    if (const auto [library, cell] = document.layer().at(place); !cell.empty())
        parts << QStatusBar::tr("tile %1").arg(cell.tile())
              << describeAttributes(document.project(), document.project().libraries[library].attributesOf(cell));
    parts.removeAll({});
    return parts.join(" · ");
}

} // namespace

void addStatusLine(Workbench& bench) {
    QStatusBar* bar = bench.window.statusBar();
    bar->setSizeGripEnabled(false);

    auto* message = new MessageLabel;
    bar->addPermanentWidget(message, 1);
    QObject::connect(&bench.tools, &ToolBox::hintChanged, message, &MessageLabel::setHint);
    QObject::connect(&bench.document, &Document::notice, message, &MessageLabel::setNotice);
    QObject::connect(&bench.document, &Document::undoneOrRedone, message,
                     [message](const Changes&, const QString& description) { message->setUndoNotice(description); });
    QObject::connect(&bench.document, &Document::historyChanged, message, &MessageLabel::clearUndoNotice);

    auto* cell = new ElidedLabel(QPalette::WindowText);
    cell->setObjectName("cell");
    cell->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    cell->setFixedSize(cell->fontMetrics().averageCharWidth() * 30, cell->fontMetrics().height());
    bar->addPermanentWidget(cell);
    QObject::connect(&bench.canvas, &Canvas::pointerMoved, cell,
                     [cell, &document = bench.document](std::optional<CellPos> place) {
                         cell->setText(place ? describeCell(document, *place) : QString());
                     });
}

} // namespace scrollwork
