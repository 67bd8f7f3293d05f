#pragma once

#include "widgets/proof/proof_watch.h"

namespace scrollwork {

struct VerdictBadge {
    QString icon; ///< A name in resources/icons.
    QString word;
    QString explanation;
};

VerdictBadge badgeOf(const ProofWatch& watch, const Project& project, LevelId level);

} // namespace scrollwork
