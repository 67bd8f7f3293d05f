#include "app/window/problem_watch.h"

#include "core/targets/target.h"
#include "widgets/problems/budget_meters.h"
#include "widgets/problems/problem_panel.h"
#include "widgets/problems/rare_tiles.h"
#include "widgets/theme/icons.h"

#include <QLayout>
#include <QStatusBar>
#include <QToolButton>

namespace scrollwork {

ProblemWatch::ProblemWatch(Workbench& bench)
    : QObject(&bench.window), m_bench(bench), m_panel(new ProblemPanel),
      m_meters(new BudgetMeters(BudgetMeters::Extent::Fullest)),
      m_allMeters(new BudgetMeters(BudgetMeters::Extent::All)), m_rareTiles(new RareTileStrip(bench.document)),
      m_summary(new QAction(this)),
      m_dismiss(bench.actions.add({"view.dismissNotes", Menu::View, tr("Dismiss Notes on Files"), "all-clear"},
                                  [this] { dismissNotes(); })) {
    bench.actions.separate(Menu::View);
    QDockWidget* dock = bench.addDock("problems", tr("Problems"), m_panel, DockPlace::Bottom);
    connect(m_panel, &ProblemPanel::placeChosen, this, &ProblemWatch::goTo);
    QToolButton* dismiss = toolButton(m_dismiss, true);
    connect(m_dismiss, &QAction::enabledChanged, dismiss, &QWidget::setVisible);
    m_panel->layout()->addWidget(dismiss);
    m_panel->layout()->addWidget(m_rareTiles);
    m_panel->layout()->addWidget(m_allMeters);
    bench.canvas.addMarks(m_rareTiles->marks());
    connect(m_rareTiles, &RareTileStrip::placeChosen, this, &ProblemWatch::goTo);
    connect(m_summary, &QAction::triggered, this,
            [this, dock] { m_panel->visibleRegion().isEmpty() ? Docks::reveal(dock) : dock->hide(); });
    connect(m_meters, &BudgetMeters::clicked, this, &ProblemWatch::reveal);
    m_meters->setCursor(Qt::PointingHandCursor);
    m_summary->setToolTip(tr("Show or hide the Problems panel"));
    bench.window.statusBar()->addPermanentWidget(m_meters);
    bench.window.statusBar()->addPermanentWidget(toolButton(m_summary, true));

    connect(&bench.document, &Document::historyChanged, this, &ProblemWatch::followHistory);
    connect(&bench.document, &Document::levelOpened, this, &ProblemWatch::display);
    display();
}

void ProblemWatch::reset() {
    m_report = {};
    m_refusedTarget.reset();
    setNotes({});
}

void ProblemWatch::setNotes(const std::vector<Problem>& notes) {
    const bool hasNew =
        std::ranges::any_of(notes, [this](const Problem& note) { return std::ranges::count(m_notes, note) == 0; });
    m_notes = notes;
    display();
    if (hasNew)
        reveal();
}

void ProblemWatch::dismissNotes() {
    std::erase_if(m_notes, [](const Problem& note) { return note.severity == Severity::Warning; });
    m_editNotes.clear();
    display();
}

void ProblemWatch::addNotesOfEdit(const std::vector<Problem>& notes) {
    if (notes.empty())
        return;
    const History& history = m_bench.document.history();
    m_editNotes.push_back({history.position(), history.current(), notes});
    display();
}

void ProblemWatch::reveal() {
    Docks::reveal(m_panel);
}

void ProblemWatch::followHistory() {
    startCheck();
    if (m_editNotes.empty())
        return;
    const auto& steps = m_bench.document.history().steps();
    std::erase_if(m_editNotes, [&](const EditNotes& edit) {
        return edit.step >= std::ssize(steps) || steps[edit.step].project != edit.result;
    });
    display();
}

void ProblemWatch::setFindings(std::vector<Problem> findings) {
    if (findings == m_findings)
        return;
    m_findings = std::move(findings);
    display();
}

void ProblemWatch::showReport(const Report& report, Target target) {
    // A check from before the export would replace its report.
    m_check.request(0, {});
    m_refusedTarget = report.hasErrors() ? std::optional(target) : std::nullopt;
    m_report = report;
    display();
    if (report.hasErrors())
        Docks::reveal(m_panel);
}

void ProblemWatch::startCheck() {
    const Project& project = m_bench.document.committed();
    constexpr int delayMilliseconds = 150;
    m_check.request(delayMilliseconds, [project, target = m_refusedTarget.value_or(project.target)](
                                           Progress& progress) { return check(project, target, progress); });
}

void ProblemWatch::finishCheck(Report report) {
    m_report = std::move(report);
    if (!m_report.hasErrors())
        m_refusedTarget.reset();
    display();
}

void ProblemWatch::display() {
    std::vector<Problem> problems = m_notes;
    for (const EditNotes& edit : m_editNotes)
        for (const Problem& note : edit.notes)
            if (edit.step <= m_bench.document.history().position() &&
                std::ranges::find(problems, note) == problems.end())
                problems.push_back(note);
    std::erase_if(problems, [this](const Problem& note) {
        return note.isResolved && note.isResolved(m_bench.document.committed());
    });
    m_dismiss->setEnabled(std::ranges::count(problems, Severity::Warning, &Problem::severity) > 0);
    const std::ptrdiff_t noteCount = std::ssize(problems);
    problems.insert(problems.end(), m_report.problems.begin(), m_report.problems.end());
    // A level that cannot be finished matters more than what an export leaves out, and less than the files' notes.
    problems.insert(
        std::ranges::find(problems.begin() + noteCount, problems.end(), Severity::Warning, &Problem::severity),
        m_findings.begin(), m_findings.end());
    const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    const auto warnings = std::ssize(problems) - errors;
    m_summary->setIcon(themedIcon(errors ? "error" : warnings ? "warning" : "all-clear"));
    m_summary->setText(errors     ? tr("%n error(s)", nullptr, int(errors))
                       : warnings ? tr("%n warning(s)", nullptr, int(warnings))
                                  : tr("No problems"));
    m_rareTiles->setProblems(problems);
    m_panel->setProblems(std::move(problems));

    std::vector<Budget> budgets = m_report.budgets;
    std::erase_if(budgets,
                  [this](const Budget& budget) { return budget.level && budget.level != m_bench.document.levelId(); });
    m_meters->setBudgets(budgets);
    m_allMeters->setBudgets(budgets);
}

void ProblemWatch::goTo(const Place& place) {
    Document& document = m_bench.document;
    if (document.project().levels.contains(place.level))
        document.openLevel(place.level);
    const std::vector<Layer>& layers = document.level().layers;
    if (place.layer)
        document.selectLayer(*place.layer);
    else if (const auto user = std::ranges::find(layers, place.library, &Layer::library); user != layers.end())
        document.selectLayer(int(user - layers.begin()));
    document.selectLibrary(place.library);
    if (place.tile && document.libraryId() == place.library && *place.tile < document.library().tileCount())
        m_bench.brush.setStamp(Grid({1, 1}, Cell(*place.tile)));
    if (place.object && document.levelId() == place.level && *place.object < std::ssize(document.level().objects))
        emit objectChosen(place.level, *place.object);
    if (place.cell)
        m_bench.highlight.showCells(CellRect::at(*place.cell));
}

} // namespace scrollwork
