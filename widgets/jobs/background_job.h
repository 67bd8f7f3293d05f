#pragma once

#include "core/model/progress.h"

#include <QString>

#include <QWidget>
#include <functional>

namespace scrollwork {

/// Tells whether runJob is waiting. Timers go on meanwhile, and what they start must not change the project.
class JobStatus : public QObject {
    Q_OBJECT

public:
    static JobStatus& instance();

    int running = 0;

signals:
    void finished();
};

/// Runs `job` on another thread and waits while the window goes on painting. If it takes more than a moment, a dialog
/// shows its progress and offers Cancel. A failure is shown to the user under `failureTitle`.
/// `meanwhile`, if given, is work for this thread to get on with. Returns whether the job ran to its end.
bool runJob(QWidget* parent, const QString& title, const QString& failureTitle,
            const std::function<void(Progress&)>& job, const std::function<void()>& meanwhile = {});

/// A message box whose text is never taken for markup.
void showFailure(QWidget* parent, const QString& title, const QString& cause);

} // namespace scrollwork
