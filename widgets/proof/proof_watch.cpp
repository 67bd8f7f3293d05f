#include "widgets/proof/proof_watch.h"

#include "core/proof/wording.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace scrollwork {
namespace {

// In milliseconds.
constexpr int eagerDelay = 15;
constexpr int idleDelay = 400;
constexpr int openingDelay = 500;

/// Null when the level was not searched.
std::shared_ptr<const Reach> reachIn(const std::shared_ptr<const Proof>& proof) {
    return proof->reach.touched.bounds().empty() ? nullptr : std::shared_ptr<const Reach>(proof, &proof->reach);
}

} // namespace

ProofWatch::ProofWatch(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::changed, this, &ProofWatch::followEdit);
    connect(&document, &Document::historyChanged, this, &ProofWatch::followEdit);
    connect(&document, &Document::levelOpened, this, &ProofWatch::followEdit);
    connect(&document, &Document::replaced, this, &ProofWatch::forgetAll);
    forgetAll();
}

void ProofWatch::setEager(bool eager) {
    m_eager = eager;
    followEdit();
}

const Proof* ProofWatch::proofOf(LevelId level) const {
    return m_records.contains(level) ? m_records.at(level).proof.get() : nullptr;
}

const Reach* ProofWatch::reachOf(LevelId level) const {
    return m_records.contains(level) ? m_records.at(level).reach.get() : nullptr;
}

bool ProofWatch::isUpToDate(LevelId level) const {
    return m_records.contains(level) && m_records.at(level).upToDate;
}

VerdictBadge ProofWatch::badgeOf(LevelId level) const {
    if (!isUpToDate(level))
        return {"verdict-pending", tr("Checking…"), tr("Finding out whether the level can be finished.")};
    const Proof& proof = *proofOf(level);
    const QString explanation = QString::fromStdString(explanationOf(proof, m_document.project().rules));
    if (!proof.traps.empty())
        return {"verdict-trap", tr("Has a trap"),
                tr("%1 But the player can get into a place that he can neither leave nor die in.").arg(explanation)};
    if (proof.verdict == Verdict::Route)
        return {"verdict-route", tr("Has a route"), explanation};
    if (proof.verdict == Verdict::NoRoute)
        return {"verdict-no-route", tr("No route"), explanation};
    if (proof.reason == UndecidedReason::NoExit)
        return {"verdict-no-exit", tr("No exit"), explanation};
    return {"verdict-undecided", tr("Undecided"), explanation};
}

std::vector<Problem> ProofWatch::problems() const {
    const Project& project = m_document.project();
    std::vector<Problem> problems;
    for (const Level& level : project.levels) {
        const Proof* proof = proofOf(level.id);
        // A level that has no exit yet, or is just a map, has nothing wrong with it.
        if (!proof || proof->reason == UndecidedReason::NoExit)
            continue;
        if (proof->verdict != Verdict::Route)
            problems.push_back({Severity::Warning,
                                tr("Level \"%1\": %2")
                                    .arg(QString::fromStdString(level.name),
                                         QString::fromStdString(explanationOf(*proof, project.rules)))
                                    .toStdString(),
                                {.level = level.id, .cell = proof->nearest}});
        std::ranges::copy(findingsOf(*proof, level, project.tileSize), std::back_inserter(problems));
    }
    return problems;
}

void ProofWatch::forgetAll() {
    m_prover.cancel();
    m_records.clear();
    m_justOpened = true;
    reviewIn(openingDelay);
    emit changed(m_document.levelId());
}

void ProofWatch::followEdit() {
    if (m_prover.isRunning() && !playsAlike(m_provingProject, m_document.project(), m_provingLevel))
        m_prover.cancel();
    refresh(m_document.levelId());
    if (!m_justOpened)
        reviewIn(m_eager ? eagerDelay : idleDelay);
}

void ProofWatch::reviewIn(int milliseconds) {
    m_prover.schedule(milliseconds, [this] { return review(); });
}

bool ProofWatch::needsProof(LevelId level) const {
    return !isUpToDate(level) || (m_eager && level == m_document.levelId() && !reachOf(level));
}

void ProofWatch::refresh(LevelId level) {
    const auto found = m_records.find(level);
    if (found == m_records.end())
        return;
    Record& record = found->second;
    const bool holds = record.proven && playsAlike(*record.proven, m_document.project(), level);
    // The newer copy shares more with the next edit, and keeps nothing old alive.
    if (holds) {
        record.proven = m_document.project();
        record.reach = reachIn(record.proof);
    }
    if (std::exchange(record.upToDate, holds) != holds)
        emit changed(level);
}

ProofWatch::Prover::Job ProofWatch::review() {
    m_justOpened = false;
    const Project& project = m_document.project();
    if (std::erase_if(m_records, [&](const auto& entry) { return !project.levels.contains(entry.first); }) > 0)
        emit changed(m_document.levelId());
    const std::vector<LevelId> levels = project.levels.ids();
    for (const LevelId level : levels)
        refresh(level);

    const LevelId open = m_document.levelId();
    if (needsProof(open) && (m_eager || !m_document.hasDraft()))
        return m_prover.isRunning() && m_provingLevel == open ? nullptr : jobFor(open);
    const auto next = std::ranges::find_if(levels, [this](LevelId each) { return needsProof(each); });
    return m_prover.isRunning() || m_document.hasDraft() || next == levels.end() ? nullptr : jobFor(*next);
}

ProofWatch::Prover::Job ProofWatch::jobFor(LevelId level) {
    m_provingProject = m_document.project();
    m_provingLevel = level;
    return [this, level, project = m_provingProject,
            wantsReach = m_eager && level == m_document.levelId()](Progress& progress) {
#ifdef Q_OS_LINUX
        // Linux's usual scheduler ignores Qt's priorities, but each thread has a niceness of its own.
        setpriority(PRIO_PROCESS, 0, 10);
#else
        QThread::currentThread()->setPriority(QThread::LowestPriority);
#endif
        ProofRequest request{.level = level};
        if (wantsReach)
            request.onReach = [&](const Reach& reach) {
                m_prover.post(progress, [this, level, early = std::make_shared<Reach>(reach)] {
                    m_records[level].reach = early;
                    emit changed(level);
                });
            };
        return std::make_shared<const Proof>(prove(project, request, progress));
    };
}

void ProofWatch::finish(const std::shared_ptr<const Proof>& proof) {
    m_records[m_provingLevel] = {m_provingProject, proof, reachIn(proof), true};
    if (!m_prover.isScheduled())
        reviewIn(0);
    emit changed(m_provingLevel);
}

} // namespace scrollwork
