#pragma once

#include "core/model/problem.h"
#include "core/proof/proof.h"

#include <string_view>

namespace scrollwork {

/// `route`, `no-route` or `undecided`.
std::string_view nameOf(Verdict verdict);
/// One lower-case word, for programs to read.
std::string_view nameOf(UndecidedReason reason);

/// The verdict and its reason in whole sentences, which do not name the level. `to` is as in the request.
std::string explanationOf(const Proof& proof, const Rules& rules, std::optional<CellPos> to = {});

/// What a proof found besides its verdict, as warnings. Those that repeat are listed once, with their first place.
std::vector<Problem> findingsOf(const Proof& proof, const Level& level, int tileSize);

} // namespace scrollwork
