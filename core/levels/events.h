#pragma once

#include "core/levels/rooms.h"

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

PixelPos centreOf(const Level& level, EventCause cause, const BlockLattice& lattice);

/// The lock that the cause is most likely meant to open next: one that it does not open yet, a block's own before
/// others, and then the nearest. The level must have a lock.
RoomEdge likeliestLock(const Level& level, EventCause cause, const BlockLattice& lattice);

inline bool opens(const EventAction& action, RoomEdge edge) {
    return action.kind == EventAction::Kind::Unlock && RoomEdge{action.block, action.side} == edge;
}

/// Keeps a number from coming back into use with the actions of something long deleted.
void forgetIfNeverFired(Level& level, std::uint8_t event);

} // namespace scrollwork
