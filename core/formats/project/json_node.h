#pragma once

#include "core/formats/bytes.h"

#include <nlohmann/json_fwd.hpp>

#include <type_traits>

namespace scrollwork {

class JsonOutline;
struct ForeignField;
struct Value;

/// A value in a JSON document that is being read or being written. Every call moves data whichever way the document
/// goes, so that one function describes a thing for both. A node must not outlive its parent.
///
/// A codec is any callable of (const JsonNode&, T&).
class JsonNode {
public:
    using Visit = std::function<void(const JsonNode&)>;

    /// Throws FileError.
    static void read(const NamedBuffer& file, const Visit& root);
    /// Short values share a line; each string of a list has its own.
    static Bytes write(const Visit& root);

    bool reading() const { return m_source != nullptr; }
    /// Throws a FileError that names the file and this node's place in it.
    [[noreturn]] void fail(const std::string& cause) const;

    void number(int& value, int least, int most) const;
    void real(double& value, double least, double most) const;
    void flag(bool& value) const;
    void text(std::string& value) const;
    /// Any JSON at all.
    void anything(Value& value) const;
    /// Reads an item of a list called "rows". A quote or a zero follows it in memory.
    std::string_view row() const;
    /// Writes a list of `count` items, or tells how long the list that is being read is.
    std::size_t items(std::size_t count, std::size_t most) const;
    JsonNode item(std::size_t index) const;

    template <class T, class Codec>
    void required(const char* key, T& value, Codec codec) const {
        codec(member(key), value);
    }

    /// A member that is left out when it has its `usual` value.
    template <class T, class Codec>
    void optional(const char* key, T& value, Codec codec, const std::type_identity_t<T>& usual = {}) const {
        if (reading() ? has(key) : !(value == usual))
            codec(member(key), value);
        else if (reading())
            value = usual;
    }

    /// Whether the object that is being read has this member, and it is a whole number in this range.
    bool hasNumber(const char* key, int least, int most) const;

    /// The members that no call before this one has asked for.
    void others(std::vector<ForeignField>& fields) const;

private:
    JsonNode(nlohmann::ordered_json& value, const JsonNode* parent, std::string step, const JsonOutline* source)
        : m_value(value), m_parent(parent), m_step(std::move(step)), m_source(source) {}

    bool has(const char* key) const;
    JsonNode member(const char* key) const;

    nlohmann::ordered_json& m_value;
    const JsonNode* m_parent;
    std::string m_step;          ///< ".key" or "[index]"; at the root, the file's name.
    const JsonOutline* m_source; ///< Null when writing.
    mutable std::vector<std::string_view> m_asked;
};

} // namespace scrollwork
