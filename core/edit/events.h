#pragma once

#include "core/edit/rooms.h"

#include <variant>

namespace scrollwork {

/// What fires an event: a trigger, by its index among the objects, or a push against a block's locks.
using EventCause = std::variant<int, BlockPos>;

/// 0 when the cause fires nothing. The cause must be in the level.
std::uint8_t eventOf(const Level& level, EventCause cause);
void setEvent(Level& level, EventCause cause, std::uint8_t event);

/// The events that something fires or that do something, in order.
std::vector<std::uint8_t> eventsInUse(const Level& level);
/// The lowest number not in use; 0 when all are.
std::uint8_t freeEvent(const Level& level);

/// Adds to what the cause's event does, and first gives it an event if it has none. False when no number is free.
bool addAction(Level& level, EventCause cause, EventAction action);

/// Keeps a number from coming back into use with the actions of something long deleted.
void forgetIfNeverFired(Level& level, std::uint8_t event);

} // namespace scrollwork
