#pragma once

#include <functional>

class QWidget;

namespace scrollwork {

/// Makes a widget that paints itself act as a button, for the left mouse button and for Space.
void whenPressed(QWidget& widget, std::function<void()> act);

} // namespace scrollwork
