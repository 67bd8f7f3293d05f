#pragma once

#include "app/window/workbench.h"
#include "core/model/problem.h"
#include "widgets/jobs/latest_job.h"

namespace scrollwork {

class BudgetMeters;
class ProblemPanel;
class RareTileStrip;

/// Checks the project on another thread after each edit, and shows what comes of it in the Problems panel and the
/// status bar.
class ProblemWatch : public QObject {
    Q_OBJECT

public:
    explicit ProblemWatch(Workbench& bench);

    /// Forgets all that was said of the project before.
    void reset();
    /// What there is to say about the project's files. Each is listed until it is resolved or dismissed.
    void setNotes(const std::vector<Problem>& notes);
    /// What the edit that was just made had to say. It is listed with the rest, except while that edit is undone.
    void addNotesOfEdit(const std::vector<Problem>& notes);
    void reveal();
    bool isChecking() const { return m_check.isScheduled() || m_check.isRunning(); }
    /// What the proofs of the levels have found.
    void setFindings(std::vector<Problem> findings);
    /// Lists an export's report. Errors open the panel, and checks are for that target until they are mended.
    void showReport(const Report& report, Target target);

signals:
    /// The user has gone to a problem of this object.
    void objectChosen(scrollwork::LevelId level, int index);

private:
    struct EditNotes {
        int step = 0; ///< In the history, for as long as that holds `result`.
        Project result;
        std::vector<Problem> notes;
    };

    void dismissNotes();
    void followHistory();
    void startCheck();
    void finishCheck(Report report);
    void display();
    void goTo(const Place& place);

    Workbench& m_bench;
    ProblemPanel* m_panel;
    BudgetMeters* m_meters;
    BudgetMeters* m_allMeters;
    RareTileStrip* m_rareTiles;
    QAction* m_summary;
    QAction* m_dismiss;
    LatestJob<Report> m_check{[this](Report report) { finishCheck(std::move(report)); }};
    std::optional<Target> m_refusedTarget;
    std::vector<Problem> m_notes;
    std::vector<EditNotes> m_editNotes;
    std::vector<Problem> m_findings;
    Report m_report;
};

} // namespace scrollwork
