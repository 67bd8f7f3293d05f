#include "widgets/controls/presses.h"

#include <QKeyEvent>
#include <QWidget>

namespace scrollwork {
namespace {

class PressFilter : public QObject {
public:
    PressFilter(QWidget& widget, std::function<void()> act) : QObject(&widget), m_act(std::move(act)) {}

    bool eventFilter(QObject*, QEvent* event) override {
        const bool click = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
        const bool pressed =
            click ? static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton
                  : event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
        if (pressed)
            m_act();
        return pressed;
    }

private:
    std::function<void()> m_act;
};

} // namespace

void whenPressed(QWidget& widget, std::function<void()> act) {
    widget.setFocusPolicy(Qt::TabFocus);
    widget.installEventFilter(new PressFilter(widget, std::move(act)));
}

} // namespace scrollwork
