#include "widgets/jobs/background_job.h"

#include <QEventLoop>
#include <QLabel>
#include <QMessageBox>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

#include <optional>

namespace scrollwork {
namespace {

constexpr int dialogDelayMilliseconds = 300;

void waitWithDialog(QWidget* parent, const QString& title, QThread& thread, Progress& progress) {
    QProgressDialog dialog(parent);
    auto* label = new QLabel(title);
    label->setTextFormat(Qt::PlainText);
    dialog.setLabel(label);
    dialog.setWindowTitle(title);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    QObject::connect(&dialog, &QProgressDialog::canceled, [&] { progress.cancel(); });

    QEventLoop loop;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        dialog.setValue(progress.percent());
        if (thread.isFinished() || dialog.wasCanceled())
            loop.quit();
    });
    ticker.start(20);
    dialog.show();
    loop.exec();
}

} // namespace

JobStatus& JobStatus::instance() {
    static JobStatus status;
    return status;
}

bool runJob(QWidget* parent, const QString& title, const QString& failureTitle,
            const std::function<void(Progress&)>& job, const std::function<void()>& meanwhile) {
    Progress progress;
    bool done = false;
    std::optional<QString> failure;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        try {
            job(progress);
            done = true;
        } catch (const Cancelled&) {
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
    }));

    // Input waits in its queue meanwhile, so that a quick job neither flashes a dialog nor is overtaken by an edit.
    QEventLoop loop;
    QObject::connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(dialogDelayMilliseconds, &loop, &QEventLoop::quit);
    ++JobStatus::instance().running;
    thread->start();
    if (meanwhile)
        meanwhile();
    if (!thread->isFinished())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!thread->wait(5))
        waitWithDialog(parent, title, *thread, progress);
    thread->wait();
    --JobStatus::instance().running;
    emit JobStatus::instance().finished();

    if (failure)
        showFailure(parent, failureTitle, *failure);
    return done;
}

void showFailure(QWidget* parent, const QString& title, const QString& cause) {
    QMessageBox box(QMessageBox::Critical, title, title + "\n\n" + cause, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace scrollwork
