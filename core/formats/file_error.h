#pragma once

#include <stdexcept>
#include <string>

namespace scrollwork {

/// A file cannot be read or written. what() names the file, the place in it if there is one, and the cause.
class FileError : public std::runtime_error {
public:
    FileError(const std::string& file, const std::string& cause) : std::runtime_error(file + ": " + cause) {}
    FileError(const std::string& file, const std::string& place, const std::string& cause)
        : FileError(place.empty() ? file : file + ", " + place, cause) {}
};

} // namespace scrollwork
