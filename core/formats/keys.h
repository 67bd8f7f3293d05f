#pragma once

#include "core/base/input.h"
#include "core/formats/bytes.h"

namespace scrollwork {

/// Over 46 hours at 60 frames a second.
constexpr int maxReplayFrames = 10'000'000;
constexpr std::size_t maxKeysBytes = 64 * mebibyte;

/// A KEYS file has a count of frames and the held keys on each line, such as `12 right+jump` or `30 none`. A `#` starts
/// a comment. Gives one input for each frame. Throws FileError.
std::vector<Input> decodeKeys(const NamedBuffer& file);

Bytes encodeKeys(std::span<const Input> inputs);

} // namespace scrollwork
