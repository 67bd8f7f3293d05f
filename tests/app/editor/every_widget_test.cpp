#include "tests/support/qt/widget_walker.h"

#include <QAbstractSpinBox>
#include <QButtonGroup>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolBar>
#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::Contains;
using testing::IsEmpty;

template <class... Kinds>
bool isAny(const QObject* object) {
    return (qobject_cast<const Kinds*>(object) || ...);
}

/// Such as a spin box's field, a list's viewport or a dock's own buttons, which their owner answers for.
bool isInnerPart(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    const auto* area = qobject_cast<const QAbstractScrollArea*>(parent);
    return isAny<QScrollBar, QHeaderView>(&widget) || (area && area->viewport() == &widget) ||
           widget.objectName().startsWith("qt_") ||
           isAny<QAbstractSpinBox, QComboBox, QLineEdit, QTabBar, QHeaderView>(parent);
}

bool isOurOwnView(const QWidget& widget) {
    return QByteArray(typeid(widget).name()).contains("scrollwork") && widget.findChildren<QWidget*>().isEmpty() &&
           !isAny<QLabel>(&widget);
}

bool takesInput(QWidget& widget) {
    if (isAny<QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit, QTabBar, QAbstractScrollArea>(
            &widget))
        return !isAny<QScrollArea>(&widget);
    // One that handles presses accepts even that of a button which does nothing.
    QMouseEvent press(QEvent::MouseButtonPress, QPointF(-9, -9), QPointF(), Qt::ExtraButton9, Qt::NoButton, {});
    return isOurOwnView(widget) && static_cast<QObject&>(widget).event(&press) && press.isAccepted();
}

bool hasName(const QWidget& widget) {
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget); button && !button->text().isEmpty())
        return true;
    return !widget.accessibleName().isEmpty() ||
           std::ranges::count(widget.window()->findChildren<QLabel*>(), &widget, &QLabel::buddy) > 0;
}

/// Where the focus goes as Tab is pressed until it has been all the way round.
QSet<QWidget*> tabStops(QWidget& window) {
    QSet<QWidget*> stops;
    for (int repeats = 0; repeats < 2;) {
        QWidget* focused = window.focusWidget() ? window.focusWidget() : &window;
        QTest::keyClick(focused, stops.isEmpty() ? Qt::Key_Backtab : Qt::Key_Tab);
        repeats = stops.contains(window.focusWidget()) ? repeats + 1 : 0;
        stops << window.focusWidget();
    }
    stops.remove(nullptr);
    return stops;
}

bool isReached(QWidget& widget, const QSet<QWidget*>& stops) {
    // The arrows move within a group, and a tool bar repeats the menus.
    if (const auto* button = qobject_cast<QAbstractButton*>(&widget); button && button->group())
        return std::ranges::any_of(button->group()->buttons(), [&](QWidget* each) { return stops.contains(each); });
    return stops.contains(&widget) || stops.contains(widget.focusProxy()) || isAny<QToolBar>(widget.parentWidget());
}

struct Audit {
    std::set<std::string> faults;
    QStringList stops;

    void operator()(QWidget& place, const QString& stop) {
        stops << stop;
        const QSet<QWidget*> reached = tabStops(*place.window());
        const auto fault = [&](const QWidget& widget, const char* what) {
            faults.insert(QString("%1: %2 '%3' in %4 %5")
                              .arg(stop, widget.metaObject()->className(), widget.accessibleName(),
                                   widget.parent() ? widget.parent()->metaObject()->className() : "", what)
                              .toStdString());
        };
        for (const QFormLayout* form : place.findChildren<QFormLayout*>())
            for (int index = 0; index < form->count(); ++index)
                if (const QWidget* row = form->itemAt(index)->widget();
                    row && row->isHidden() && row->testAttribute(Qt::WA_WState_ExplicitShowHide))
                    fault(*row, "is hidden in a form, which Qt 6.4 cannot lay out: see showRow");
        for (QWidget* widget : place.findChildren<QWidget*>() + QList{&place}) {
            const QDockWidget* dock = Docks::holding(widget);
            const bool covered = dock && dock->window() == widget->window() && !Docks::isSeen(*dock);
            const bool spare = isAny<QTabBar>(widget) && widget->visibleRegion().isEmpty();
            if (!widget->isVisible() || widget->window() != place.window() || isInnerPart(*widget))
                continue;
            if (covered || spare) {
                if (reached.contains(widget))
                    fault(*widget, "takes the focus out of sight");
                continue;
            }
            const bool control = takesInput(*widget);
            if ((control || isOurOwnView(*widget)) && !hasName(*widget))
                fault(*widget, "has no name");
            if (control && widget->isEnabled() && !isReached(*widget, reached))
                fault(*widget, "cannot be reached");
        }
    }
};

struct EveryWidget : testing::Test, WidgetWalker {
    Audit audit;
};

TEST_F(EveryWidget, OfTheWindowItsToolsAndItsDocksHasANameAndIsReachedByTab) {
    visitWindow(std::ref(audit));
    EXPECT_THAT(audit.faults, IsEmpty());
    EXPECT_THAT(audit.stops, testing::IsSupersetOf({"tool.rooms", "sprites", "an object", "a block"}));
}

TEST_F(EveryWidget, OfEveryDialogHasANameAndIsReachedByTab) {
    visitDialogs(std::ref(audit));
    EXPECT_THAT(audit.faults, IsEmpty());
    EXPECT_THAT(audit.stops, testing::IsSupersetOf({"file.new", "help.keys", "art.import", "art.rip",
                                                    "pixels.frameSize", "pixels.importSheet"}));
}

TEST_F(EveryWidget, ThatLacksANameOrTheFocusIsFound) {
    QDialog dialog;
    (new QLineEdit(&dialog))->setFocusPolicy(Qt::NoFocus);
    dialog.show();
    audit(dialog, "a dialog");
    EXPECT_THAT(audit.faults, Contains(testing::EndsWith("has no name")));
    EXPECT_THAT(audit.faults, Contains(testing::EndsWith("cannot be reached")));
}

} // namespace

} // namespace scrollwork::test
