#pragma once

#include "core/model/project.h"

#include <string_view>

/// How files spell the model's enumerations, in their order.
namespace scrollwork::codec {

constexpr std::string_view tileOrderNames[] = {"right-down", "right-up", "left-down", "left-up"};
constexpr std::string_view depthNames[] = {"behind", "front", "unseen"};
constexpr std::string_view sideNames[] = {"left", "right", "up", "down"};
constexpr std::string_view actionNames[] = {"unlock", "pan"};
constexpr std::string_view objectNames[] = {"start", "checkpoint", "walker",  "hopper",
                                            "exit",  "warp",       "trigger", "marker"};
static_assert(std::size(objectNames) == int(ObjectKind::Marker) + 1);
constexpr std::string_view layerKindNames[] = {"tiles", "objects", "image", "group"};
constexpr std::string_view shapeNames[] = {"rectangle", "point", "ellipse", "polygon", "polyline", "text", "tile"};
constexpr std::string_view fieldKindNames[] = {"whole", "real", "bool",  "text", "lines",     "colour", "enum",
                                               "flags", "file", "point", "path", "reference", "class"};
static_assert(std::size(fieldKindNames) == fieldKindCount);
constexpr std::string_view roleNames[] = {
    "none",      "stand",      "idle",           "run",         "rise",   "fall",        "rise-gun", "fall-gun",
    "kick-left", "kick-right", "draw-gun",       "fire",        "recoil", "run-gun",     "bullet",   "panel",
    "life",      "points",     "walker",         "walker-dead", "hopper", "hopper-dead", "climb",    "walk-up",
    "walk-down", "checkpoint", "checkpoint-lit", "exit",        "warp"};
static_assert(std::size(roleNames) == roleCount);
constexpr std::string_view ruleSetNames[] = {"classic", "platformer", "top-down"};
constexpr std::string_view cameraNames[] = {"page", "centred", "dead-zone", "flip-screen"};
constexpr std::string_view behaviourNames[] = {"none",          "hazard",         "breakable", "collectable",
                                               "exit",          "ladder",         "ice",       "spring",
                                               "conveyor-left", "conveyor-right", "false-wall"};
static_assert(std::size(behaviourNames) == int(Behaviour::FalseWall) + 1);

/// In the order of ruleRanges.
constexpr const char* tuningNames[] = {"runSpeed",    "jumpHeight",   "jumpLength",   "springHeight",
                                       "runUpFrames", "coyoteFrames", "bufferFrames", "blockCapacity"};
static_assert(std::size(tuningNames) == std::size(ruleRanges));

} // namespace scrollwork::codec
