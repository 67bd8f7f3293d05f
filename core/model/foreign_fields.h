#pragma once

#include <string>
#include <vector>

namespace scrollwork {

/// An unknown JSON member, written by another program. It is preserved but never parsed.
struct ForeignField {
    std::string key;
    std::string json;

    bool operator==(const ForeignField&) const = default;
};

using ForeignFields = std::vector<ForeignField>;

/// Adds foreign fields to a struct that the game shares, and which therefore cannot hold a vector itself.
template <class T>
struct WithForeign : T {
    ForeignFields foreign;

    WithForeign(const T& value = {}) : T(value) {}
    /// Keeps the foreign fields.
    WithForeign& operator=(const T& value) {
        T::operator=(value);
        return *this;
    }
    bool operator==(const WithForeign&) const = default;
    bool operator==(const T& value) const { return T::operator==(value); }
};

} // namespace scrollwork
