#include "widgets/theme/flat_style.h"

#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace scrollwork {
namespace {

void drawPlate(QPainter* painter, const QRectF& area, const QColor& fill, const QColor& edge = Qt::transparent,
               double radius = 4) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge);
    painter->setBrush(fill);
    painter->drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter->restore();
}

bool hovered(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

bool focusedByKeyboard(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void drawButton(QPainter* painter, const QStyleOption& option, bool raised) {
    const ThemeColours& colours = themeColours();
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool stressed =
        option.state & QStyle::State_On || (button && button->features & QStyleOptionButton::DefaultButton);
    if (stressed)
        drawPlate(painter, option.rect, faded(colours.accent, 60), faded(colours.accent, 170));
    else if (raised)
        drawPlate(painter, option.rect, colours.button);
    if (hovered(option) || option.state & QStyle::State_Sunken)
        drawPlate(painter, option.rect, faded(colours.text, option.state & QStyle::State_Sunken ? 48 : 24));
    if (focusedByKeyboard(option))
        drawPlate(painter, option.rect, Qt::transparent, colours.text);
}

void drawCheckBox(QPainter* painter, const QStyleOption& option) {
    const ThemeColours& colours = themeColours();
    const bool marked = option.state & (QStyle::State_On | QStyle::State_NoChange);
    const QRectF box = option.rect;
    painter->save();
    painter->setOpacity(option.state & QStyle::State_Enabled ? 1 : 0.4);
    drawPlate(painter, box, marked ? colours.accent : colours.field, marked ? colours.accent : colours.secondaryText,
              3);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(colours.onAccent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x * box.width(), y * box.height()); };
    if (option.state & QStyle::State_NoChange)
        painter->drawLine(at(0.28, 0.5), at(0.72, 0.5));
    else if (marked)
        painter->drawPolyline(QPolygonF{at(0.25, 0.52), at(0.43, 0.7), at(0.75, 0.32)});
    painter->restore();
}

void drawDockTitle(QPainter* painter, const QStyleOptionDockWidget& option, bool focused) {
    painter->save();
    painter->fillRect(option.rect, themeColours().panel);
    if (focused)
        painter->fillRect(QRect(option.rect.left(), option.rect.top() + 4, 3, option.rect.height() - 8),
                          themeColours().accent);
    QFont font = painter->font();
    font.setBold(true);
    painter->setFont(font);
    painter->setPen(focused ? themeColours().text : themeColours().secondaryText);
    painter->drawText(option.rect.adjusted(8, 0, -24, 0), Qt::AlignVCenter | Qt::TextHideMnemonic, option.title);
    painter->restore();
}

void drawTab(QPainter* painter, const QStyleOption& option) {
    const bool current = option.state & QStyle::State_Selected;
    painter->fillRect(option.rect, current || hovered(option) ? themeColours().panel : themeColours().frame);
    if (current)
        painter->fillRect(QRect(option.rect.topLeft(), QSize(option.rect.width(), 2)), themeColours().accent);
}

QRect scrollHandle(const QStyleOptionSlider& bar) {
    const bool across = bar.orientation == Qt::Horizontal;
    const int track = across ? bar.rect.width() : bar.rect.height();
    const double whole = double(bar.maximum) - bar.minimum + bar.pageStep;
    const int length = std::min(track, std::max(24, whole > 0 ? int(track * (bar.pageStep / whole)) : track));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, track - length);
    return across ? QRect(start, 0, length, bar.rect.height()) : QRect(0, start, bar.rect.width(), length);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const ThemeColours& colours = themeColours();
    switch (element) {
    case PE_PanelButtonTool: return drawButton(painter, *option, !(option->state & State_AutoRaise));
    case PE_PanelButtonCommand: return drawButton(painter, *option, true);
    case PE_IndicatorCheckBox: return drawCheckBox(painter, *option);
    case PE_FrameLineEdit:
        return drawPlate(painter, option->rect, Qt::transparent,
                         option->state & State_HasFocus ? colours.accent : colours.line, 3);
    case PE_IndicatorDockWidgetResizeHandle:
        return painter->fillRect(option->rect, hovered(*option) ? colours.accent : colours.frame);
    case PE_PanelStatusBar: return painter->fillRect(option->rect, colours.frame);
    case PE_IndicatorToolBarSeparator:
        return painter->fillRect(QRect(option->rect.center() - QPoint(0, 8), QSize(1, 18)), colours.line);
    case PE_FrameFocusRect:
        if (option->state & State_KeyboardFocusChange)
            drawPlate(painter, option->rect, Qt::transparent, colours.text, 2);
        return;
    case PE_Frame:
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase: return;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_ToolBar || element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, themeColours().frame);
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
               item && element == CE_MenuBarItem) {
        painter->fillRect(item->rect, item->state & State_Selected ? themeColours().button : themeColours().frame);
        drawItemText(painter, item->rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->palette,
                     item->state & State_Enabled, item->text, QPalette::WindowText);
    } else if (const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option);
               dock && element == CE_DockWidgetTitle) {
        drawDockTitle(painter, *dock, widget && widget->isAncestorOf(QApplication::focusWidget()));
    } else if (element == CE_TabBarTabShape) {
        drawTab(painter, *option);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const ThemeColours& colours = themeColours();
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (slider && control == CC_ScrollBar) {
        painter->fillRect(option->rect, colours.field);
        if (slider->maximum > slider->minimum)
            drawPlate(painter, scrollHandle(*slider).adjusted(2, 2, -2, -2),
                      hovered(*option) ? colours.secondaryText : colours.line, Qt::transparent, 3);
    } else if (slider && control == CC_Slider && slider->orientation == Qt::Horizontal) {
        const QPointF knob = QRectF(subControlRect(control, option, SC_SliderHandle, widget)).center();
        const QColor lit = option->state & State_Enabled ? colours.accent : colours.line;
        const QRectF track(option->rect.left() + 2, knob.y() - 2.5, option->rect.width() - 4, 5);
        drawPlate(painter, track, colours.line, Qt::transparent, 2);
        drawPlate(painter, QRectF(track.topLeft(), QPointF(knob.x(), track.bottom())), lit, Qt::transparent, 2);
        drawPlate(painter, QRectF(knob - QPointF(7, 7), QSizeF(14, 14)), lit,
                  focusedByKeyboard(*option) ? colours.text : colours.panel, 7);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (!bar || control != CC_ScrollBar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    switch (part) {
    case SC_ScrollBarGroove: return bar->rect;
    case SC_ScrollBarSlider: return scrollHandle(*bar);
    case SC_ScrollBarSubPage: return {bar->rect.topLeft(), scrollHandle(*bar).bottomRight()};
    case SC_ScrollBarAddPage: return {scrollHandle(*bar).topLeft(), bar->rect.bottomRight()};
    default: return {};
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_ItemViewItem: return size.expandedTo({0, option->fontMetrics.height() + 6});
    // As high as the buttons in the menu bar's corner.
    case CT_MenuBarItem: return size.expandedTo({0, 32});
    default: return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent: return 11;
    case PM_DockWidgetSeparatorExtent: return 4;
    case PM_DockWidgetTitleMargin: return 3;
    case PM_ListViewIconSize: return 16;
    case PM_ToolBarItemSpacing: return 2;
    case PM_ToolBarSeparatorExtent: return 13;
    case PM_TabBarTabHSpace: return 18;
    case PM_TabBarTabVSpace: return 10;
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_Widget_Animation_Duration:
    // Alt is a modifier of several tools, and must not move the focus to the menu bar.
    case SH_MenuBar_AltKeyNavigation: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton: return themedIcon("close");
    case SP_TitleBarNormalButton: return themedIcon("float");
    case SP_ToolBarVerticalExtensionButton:
    case SP_ToolBarHorizontalExtensionButton: return themedIcon("more");
    case SP_MessageBoxWarning:
    case SP_MessageBoxQuestion: return themedIcon("warning");
    case SP_MessageBoxCritical: return themedIcon("error");
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace scrollwork
