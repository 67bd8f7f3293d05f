#pragma once

#include "core/formats/bytes.h"

namespace scrollwork::gba {

/// The program that app/gba builds; empty if there was no cross compiler when this one was built.
ByteView builtInPlayer();

} // namespace scrollwork::gba
