#pragma once

#include "core/formats/bytes.h"
#include "core/model/problem.h"
#include "core/model/progress.h"
#include "core/model/project.h"
#include "core/text/words.h"

namespace scrollwork {

enum class ExportTarget : std::uint8_t { Dos, Gba, Tmx };

struct ExportChoice {
    ExportTarget target;
    std::string_view name; ///< On the command line.
    const char* title;     ///< For Words::tr.
    Target machine;        ///< Whose limits apply.
};

constexpr ExportChoice exportTargets[] = {
    {ExportTarget::Dos, "dos", QT_TRANSLATE_NOOP("Words", "DOS game"), Target::Dos},
    {ExportTarget::Gba, "gba", QT_TRANSLATE_NOOP("Words", "Game Boy Advance ROM, C and binaries"), Target::Gba},
    {ExportTarget::Tmx, "tmx", QT_TRANSLATE_NOOP("Words", "Tiled maps"), Target::Free},
};

const ExportChoice& choiceOf(ExportTarget target);

/// The problems that any project can have, then the target's own, and its budgets. Repeats are counted, not listed.
Report check(const Project& project, Target target, Progress& progress = Progress::ignored());

struct Build {
    Report report;                  ///< The same as `check` gives.
    std::vector<NamedBuffer> files; ///< None when the report has errors.
};

/// Whether a file may be written under its name. A target that is free to choose the name then tries another.
using NameCheck = std::function<bool(const NamedBuffer&)>;

Build build(
    const Project& project, ExportTarget target, Progress& progress = Progress::ignored(),
    const NameCheck& isFree = [](const NamedBuffer&) { return true; });

} // namespace scrollwork
