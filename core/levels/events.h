#pragma once

#include "core/levels/rooms.h"

#include <variant>

namespace scrollwork {

/// What fires an event: a trigger, by its index among the objects, or a push against a block's locks.
using EventCause = std::variant<int, BlockPos>;

/// 0 when the cause fires nothing. The cause must be in the level.
std::uint8_t eventOf(const Level& level, EventCause cause);
void setEvent(Level& level, EventCause cause, std::uint8_t event);

/// The events that have a cause or an action, sorted.
std::vector<std::uint8_t> eventsInUse(const Level& level);
/// The lowest number not in use; 0 when all are.
std::uint8_t freeEvent(const Level& level);

/// Adds an action to the cause's event, allocating an event if it has none. False if no number is free.
bool addAction(Level& level, EventCause cause, EventAction action);

PixelPos centreOf(const Level& level, EventCause cause, const BlockLattice& lattice);

/// Guesses the lock that the cause should open next. Prefers one that it does not open yet, then one of its own block,
/// then the nearest. The level must have a lock.
RoomEdge likeliestLock(const Level& level, EventCause cause, const BlockLattice& lattice);

inline bool opens(const EventAction& action, RoomEdge edge) {
    return action.kind == EventAction::Kind::Unlock && RoomEdge{action.block, action.side} == edge;
}

/// Removes the event's actions if nothing fires it, so that reusing its number does not revive them.
void removeActionsIfUnfired(Level& level, std::uint8_t event);

} // namespace scrollwork
