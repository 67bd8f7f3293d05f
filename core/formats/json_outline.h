#pragma once

#include "core/formats/bytes.h"

#include <optional>

namespace scrollwork {

constexpr int maxJsonValues = 1 << 22;
constexpr int maxJsonListLength = 1 << 18;
constexpr std::size_t maxJsonOutlineSize = 128 * mebibyte;

/// A kind of JSON file: its own limits, and where it keeps cells.
struct JsonDialect {
    int maxDepth;
    int maxMembers;
    std::string_view cellsKey;
    bool hasRows; ///< Whether that member lists a text for each row. Otherwise it is a list of numbers, or Base64.
};

/// A JSON text in which a number stands for each run of cells. Cells are nearly all of a large file, and their own
/// parsers read them many times faster than a JSON library would. The text must outlive this.
class JsonOutline {
public:
    /// Throws FileError for text past the limits, long before a parser would have got through it.
    JsonOutline(std::string file, std::string_view text, const JsonDialect& dialect);

    /// Throws FileError, with the place in the whole text.
    template <class Json>
    Json parse() const {
        try {
            return Json::parse(m_outline);
        } catch (const typename Json::parse_error& error) {
            fail(placeOf(error.byte), error.what());
        } catch (const typename Json::exception& error) {
            fail("", error.what());
        }
    }

    /// The cells that a value of the parsed outline stands for, without the quotes or brackets that surround them.
    /// A run that has escapes in it is left to the library, and is an ordinary value.
    template <class Json>
    std::optional<std::string_view> cellsOf(const Json& value) const {
        return value.is_number_unsigned() ? cellsAt(value.template get<std::size_t>()) : std::nullopt;
    }

private:
    struct Run {
        std::size_t opening; ///< In the text. This is the number that stands for the run.
        std::size_t closing;
        std::size_t resumes; ///< Where the outline goes on after it.
    };

    void scan(const JsonDialect& dialect);
    void lift(std::size_t opening, std::size_t closing);
    std::size_t copiedUpTo() const { return m_runs.empty() ? 0 : m_runs.back().closing + 1; }
    std::optional<std::string_view> cellsAt(std::size_t opening) const;
    std::string placeOf(std::size_t bytesParsed) const;
    [[noreturn]] void fail(const std::string& place, std::string_view message) const;

    std::string m_file;
    std::string_view m_text;
    std::string m_outline;
    std::vector<Run> m_runs;
};

} // namespace scrollwork
