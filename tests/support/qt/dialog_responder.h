#pragma once

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace scrollwork::test {

/// Hands each modal dialog and popup to `answer` once it is waiting for the user.
class DialogResponder : public QObject {
public:
    explicit DialogResponder(std::function<void(QWidget&)> answer) : m_answer(std::move(answer)) {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* widget = event->type() == QEvent::Show ? qobject_cast<QWidget*>(watched) : nullptr;
        if (widget && widget->isWindow() && (widget->isModal() || widget->windowType() == Qt::Popup)) {
            QTimer::singleShot(0, this, [this, shown = QPointer(static_cast<QWidget*>(watched))] {
                if (shown && shown->isVisible())
                    m_answer(*shown);
            });
        }
        return false;
    }

private:
    std::function<void(QWidget&)> m_answer;
};

inline void chooseInDialog(QFileDialog& dialog, const QString& file) {
    // A file that is selected in the list would win over the name.
    dialog.findChild<QListView*>("listView")->clearSelection();
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(file);
    static_cast<QDialog&>(dialog).accept();
}

} // namespace scrollwork::test
