#pragma once

#include "core/proof/envelope.h"
#include "core/proof/search.h"

namespace scrollwork::proof {

/// Each exit object, and each group of exit tiles that touch.
std::vector<CellRect> exitsOf(const TraitCache& cache, Progress& progress);
/// At most `most` of the collectables that are not in `touched`.
std::vector<CellPos> collectablesOutside(const TraitCache& cache, const CellMask& touched, std::size_t most,
                                         Progress& progress);

/// The search's dead ends that the solver confirms. The search must have been exhaustive.
std::vector<std::vector<CellPos>> trapsIn(const Task& task, const Search& search, const EnvelopeSolver& solver,
                                          StepBudget& budget);

} // namespace scrollwork::proof
