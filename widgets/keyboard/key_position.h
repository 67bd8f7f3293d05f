#pragma once

#include <QKeyEvent>

namespace scrollwork {

/// The Qt::Key that a US keyboard has at the place of the event's key. Keys that type nothing stay as they are.
int keyByPosition(const QKeyEvent& event);

/// Until `owner` goes, a key that types no ASCII character also works as the US key in its place. So shortcuts work in
/// Cyrillic, Greek and other layouts. What is typed into text fields does not change.
void enableShortcutsInAnyLayout(QObject& owner);

} // namespace scrollwork
