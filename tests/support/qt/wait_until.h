#pragma once

#include <QTest>

namespace scrollwork::test {

/// Runs the event loop until the condition holds. The time limit only ends a test that has failed.
template <class Condition>
[[nodiscard]] bool waitUntil(Condition condition) {
    return QTest::qWaitFor(condition, 120'000);
}

} // namespace scrollwork::test
