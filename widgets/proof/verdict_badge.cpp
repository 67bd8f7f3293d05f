#include "widgets/proof/verdict_badge.h"

#include "core/proof/wording.h"

namespace scrollwork {

VerdictBadge badgeOf(const ProofWatch& watch, const Project& project, LevelId level) {
    if (!watch.isUpToDate(level))
        return {"verdict-pending", ProofWatch::tr("Checking…"),
                ProofWatch::tr("Finding out whether the level can be finished.")};
    const Proof& proof = *watch.proofOf(level);
    const QString explanation = QString::fromStdString(explanationOf(proof, project.rules));
    if (!proof.traps.empty())
        return {"verdict-trap", ProofWatch::tr("Has a trap"),
                ProofWatch::tr("%1 But the player can get into a place that he can neither leave nor die in.")
                    .arg(explanation)};
    if (proof.verdict == Verdict::Route)
        return {"verdict-route", ProofWatch::tr("Has a route"), explanation};
    if (proof.verdict == Verdict::NoRoute)
        return {"verdict-no-route", ProofWatch::tr("No route"), explanation};
    if (proof.reason == UndecidedReason::NoExit)
        return {"verdict-no-exit", ProofWatch::tr("No exit"), explanation};
    return {"verdict-undecided", ProofWatch::tr("Undecided"), explanation};
}

} // namespace scrollwork
