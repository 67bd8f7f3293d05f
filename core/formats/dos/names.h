#pragma once

#include <optional>
#include <string>
#include <vector>

namespace scrollwork {

/// The game opens these three by name.
constexpr const char* dosGameFile = "GAME.DAT";
constexpr const char* dosTitleFile = "TOMMY.PCX";
constexpr const char* dosPauseFile = "SLIDE.SPR";

/// True for CON, NUL and the like, which DOS and Windows refuse as a file's stem.
bool isDosDevice(const std::string& stem);

/// True for an 8.3 name, which cannot name a folder or a drive.
bool isDosName(const std::string& name);

/// An 8.3 name in capitals, made from any text. Each `attempt` from 1 on gives another.
std::string dosNameOf(const std::string& title, const std::string& extension, int attempt);

std::string dosStemOf(const std::string& name);

/// The one of `names` that is `name`, or else that differs from it only by letter case.
std::optional<std::string> matchName(const std::vector<std::string>& names, const std::string& name);

} // namespace scrollwork
