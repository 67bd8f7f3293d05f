#pragma once

#include "core/model/problem.h"
#include "core/proof/proof.h"
#include "widgets/document/document.h"
#include "widgets/jobs/latest_job.h"

#include <map>

namespace scrollwork {

struct VerdictBadge {
    QString icon; ///< A name in resources/icons.
    QString word;
    QString explanation;
};

/// Keeps a proof of each level, the open one first. It works on one thread of low priority, on frozen copies, and only
/// for the levels that an edit has changed the play of.
class ProofWatch : public QObject {
    Q_OBJECT

public:
    explicit ProofWatch(Document& document, QObject* parent = nullptr);

    /// When eager, it proves the open level at once, even in the middle of a stroke and even if it has no exit.
    void setEager(bool eager);

    /// The latest that there is, which may be from before an edit; null when there is none.
    const Proof* proofOf(LevelId level) const;
    const Reach* reachOf(LevelId level) const;
    bool isUpToDate(LevelId level) const;
    VerdictBadge badgeOf(LevelId level) const;
    /// Of all levels, in their order.
    std::vector<Problem> problems() const;

signals:
    /// A level's proof or reach came, went or fell out of date.
    void changed(scrollwork::LevelId level);

private:
    struct Record {
        std::optional<Project> proven;
        std::shared_ptr<const Proof> proof;
        std::shared_ptr<const Reach> reach;
        bool upToDate = false;
    };
    using Prover = LatestJob<std::shared_ptr<const Proof>>;

    void followEdit();
    void forgetAll();
    /// Finds out whether the level's proof still holds.
    void refresh(LevelId level);
    void reviewIn(int milliseconds);
    /// Refreshes all, and gives the job for the first that needs a proof, if that is not running already.
    Prover::Job review();
    bool needsProof(LevelId level) const;
    Prover::Job jobFor(LevelId level);
    void finish(const std::shared_ptr<const Proof>& proof);

    Document& m_document;
    std::map<LevelId, Record> m_records;
    bool m_eager = false;
    bool m_justOpened = false; ///< A project that has just been opened is shown first.
    Project m_provingProject;
    LevelId m_provingLevel;
    Prover m_prover{[this](const std::shared_ptr<const Proof>& proof) { finish(proof); }};
};

} // namespace scrollwork
