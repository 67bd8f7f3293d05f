#include "widgets/settings/settings.h"

#include <QCoreApplication>
#include <QPointer>
#include <QSettings>
#include <QThreadPool>

namespace scrollwork {
namespace {

/// Skips the automatic sync, so its changes are written by another QSettings or by its destructor.
class NoAutoSyncSettings : public QSettings {
public:
    using QSettings::QSettings;

protected:
    bool event(QEvent* event) override { return event->type() == QEvent::UpdateRequest || QSettings::event(event); }
};

} // namespace

void storeSetting(const QString& key, const QVariant& value) {
    static QPointer<QSettings> settings;
    if (!settings)
        settings = new NoAutoSyncSettings(QCoreApplication::instance());
    settings->setValue(key, value);
    QThreadPool::globalInstance()->start([] { QSettings().sync(); });
}

} // namespace scrollwork
