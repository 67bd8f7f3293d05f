#pragma once

#include "core/formats/bytes.h"

namespace scrollwork {

/// Both texts in one, as git leaves a conflict: keeping one side of every mark gives that text back.
Bytes withConflictMarks(std::string_view ours, std::string_view theirs);
/// The reverse: the text with only our side of each mark, or only theirs.
Bytes withoutConflictMarks(std::string_view text, bool keepsOurs);

} // namespace scrollwork
