#pragma once

#include "widgets/import/picture_views.h"
#include "widgets/jobs/latest_job.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QTabWidget;

namespace scrollwork {

/// A settings form beside a picture and a preview of the result. The result is recomputed on another thread whenever a
/// field changes, and accept() waits for the latest one.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    void accept() override;

protected:
    /// Runs on the UI thread: shows a job's result and returns a one-line summary.
    using Display = std::function<QString()>;
    /// Must hold copies of all that it reads. The text of a std::length_error tells the user why there is no result.
    using Job = std::function<Display(Progress&)>;

    /// A wide `picture` goes above its result, and others beside it.
    PictureDialog(const QString& title, const QString& okText, PixelSize picture, QWidget* parent);

    /// Called with each change of the settings.
    virtual Job makeJob() = 0;
    /// Call once the form is filled.
    void watchFields();
    void restartJob();

    QFormLayout& form() { return *m_form; }
    SourceView& source() { return *m_source; }
    /// The first one pans and zooms with the source.
    ResultView* addResult(const QString& title);

    /// Entries in the order of ColourFit.
    static QComboBox* colourFitBox(const QString& ownPaletteText);
    static QString remarkOnColours(int approximate, bool reduced);

private:
    struct Outcome {
        Display display;
        QString refusal;
    };

    void finish(const Outcome& outcome);

    QFormLayout* m_form;
    SourceView* m_source;
    QTabWidget* m_results;
    QLabel* m_summary;
    QProgressBar* m_bar;
    QPushButton* m_ok;
    QTimer m_progressDelay;
    LatestJob<Outcome> m_job{[this](const Outcome& outcome) { finish(outcome); }};
    bool m_working = false;
    bool m_accepting = false;
};

} // namespace scrollwork
