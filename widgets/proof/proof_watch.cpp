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
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowestPriority);
    for (QTimer* timer : {&m_opening, &m_delay}) {
        timer->setSingleShot(true);
        connect(timer, &QTimer::timeout, this, &ProofWatch::review);
    }
    connect(&document, &Document::changed, this, &ProofWatch::followEdit);
    connect(&document, &Document::historyChanged, this, &ProofWatch::followEdit);
    connect(&document, &Document::levelOpened, this, &ProofWatch::followEdit);
    connect(&document, &Document::replaced, this, &ProofWatch::forgetAll);
    forgetAll();
}

ProofWatch::~ProofWatch() {
    cancel();
    m_thread.waitForDone();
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

std::vector<Problem> ProofWatch::problems() const {
    const Project& project = m_document.project();
    std::vector<Problem> problems;
    for (int index = 0; index < project.levels.size(); ++index) {
        const Level& level = project.levels.heading(index);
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
        std::ranges::copy(findingsOf(*proof, project.levels[index], project.tileSize), std::back_inserter(problems));
    }
    return problems;
}

void ProofWatch::cancel() {
    if (m_job)
        std::exchange(m_job, nullptr)->progress.cancel();
}

void ProofWatch::forgetAll() {
    cancel();
    m_records.clear();
    m_delay.stop();
    m_opening.start(openingDelay);
    emit changed(m_document.levelId());
}

void ProofWatch::followEdit() {
    if (m_job && !playsAlike(m_job->project, m_document.project(), m_job->level))
        cancel();
    refresh(m_document.levelId());
    if (!m_opening.isActive())
        m_delay.start(m_eager ? eagerDelay : idleDelay);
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

void ProofWatch::review() {
    const Project& project = m_document.project();
    if (std::erase_if(m_records, [&](const auto& entry) { return !project.levels.contains(entry.first); }) > 0)
        emit changed(m_document.levelId());
    const std::vector<LevelId> levels = project.levels.ids();
    for (const LevelId level : levels)
        refresh(level);

    const LevelId open = m_document.levelId();
    if (needsProof(open) && (m_eager || !m_document.hasDraft())) {
        if (!m_job || m_job->level != open)
            start(open);
    } else if (!m_job && !m_document.hasDraft() && project.levels.allAreRead()) {
        const auto next = std::ranges::find_if(levels, [this](LevelId each) { return needsProof(each); });
        if (next != levels.end())
            start(*next);
    }
}

void ProofWatch::start(LevelId level) {
    cancel();
    m_job = std::make_shared<Job>();
    m_job->project = m_document.project();
    m_job->level = level;
    m_job->wantsReach = m_eager && level == m_document.levelId();
    m_thread.start([this, job = m_job] { work(job); });
}

void ProofWatch::work(const std::shared_ptr<Job>& job) {
#ifdef Q_OS_LINUX
    // Qt's priorities mean nothing to the ordinary scheduler here, where each thread has a niceness of its own.
    setpriority(PRIO_PROCESS, 0, 10);
#endif
    const auto deliver = [this, job](const std::function<void(Record&)>& update) {
        QMetaObject::invokeMethod(this, [this, job, update] {
            if (job != m_job)
                return;
            update(m_records[job->level]);
            emit changed(job->level);
        });
    };
    ProofRequest request{.level = job->level};
    if (job->wantsReach)
        request.onReach = [&deliver](const Reach& reach) {
            deliver([early = std::make_shared<Reach>(reach)](Record& record) { record.reach = early; });
        };
    try {
        const auto proof = std::make_shared<const Proof>(prove(job->project, request, job->progress));
        deliver([this, proof](Record& record) {
            record = {m_job->project, proof, reachIn(proof), true};
            m_job.reset();
            if (!m_delay.isActive())
                m_delay.start(0);
        });
    } catch (const Cancelled&) {
        return;
    }
}

} // namespace scrollwork
