#pragma once

#include "core/model/problem.h"
#include "core/proof/proof.h"
#include "widgets/document/document.h"

#include <QThreadPool>
#include <QTimer>

#include <map>

namespace scrollwork {

/// Keeps a proof of each level, the open one first. It works on one quiet thread, on frozen copies, and only for the
/// levels that an edit has changed the play of.
class ProofWatch : public QObject {
    Q_OBJECT

public:
    explicit ProofWatch(Document& document, QObject* parent = nullptr);
    ~ProofWatch() override;

    /// When eager, it proves the open level at once, even in the middle of a stroke and even if it has no exit.
    void setEager(bool eager);

    /// The latest that there is, which may be from before an edit; null when there is none.
    const Proof* proofOf(LevelId level) const;
    const Reach* reachOf(LevelId level) const;
    bool isUpToDate(LevelId level) const;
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
    struct Job {
        Project project;
        LevelId level;
        bool wantsReach = false;
        Progress progress;
    };

    void followEdit();
    void forgetAll();
    void cancel();
    /// Finds out whether the level's proof still holds.
    void refresh(LevelId level);
    /// Refreshes all, and starts on the first that needs a proof.
    void review();
    bool needsProof(LevelId level) const;
    void start(LevelId level);
    /// On the quiet thread.
    void work(const std::shared_ptr<Job>& job);

    Document& m_document;
    std::map<LevelId, Record> m_records;
    std::shared_ptr<Job> m_job;
    bool m_eager = false;
    QTimer m_opening; ///< A project that has just been opened is shown first.
    QTimer m_delay;
    QThreadPool m_thread;
};

} // namespace scrollwork
