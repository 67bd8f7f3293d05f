#pragma once

#include "core/formats/bytes.h"

#include <optional>

namespace scrollwork {

constexpr int maxJsonValues = 1 << 22;
constexpr int maxJsonListLength = 1 << 18;
constexpr std::size_t maxJsonOutlineSize = 128 * mebibyte;

/// The limits of one JSON file format, and where it stores cells.
struct JsonDialect {
    int maxDepth;
    int maxMembers;
    std::string_view cellsKey;
    bool hasRows; ///< Whether that member lists a text for each row. Otherwise it is a list of numbers, or Base64.
};

/// A JSON text with each run of cells replaced by a placeholder number. Cells are nearly all of a large file, and
/// dedicated parsers read them many times faster than a JSON library. The text must outlive this.
class JsonOutline {
public:
    /// Throws FileError if the text exceeds the limits, much sooner than a full parse would.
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

    /// The cells behind a placeholder in the parsed outline, without their quotes or brackets. A run with escapes in it
    /// gets no placeholder, and is parsed as an ordinary value.
    template <class Json>
    std::optional<std::string_view> cellsOf(const Json& value) const {
        return value.is_number_unsigned() ? cellsAt(value.template get<std::size_t>()) : std::nullopt;
    }

private:
    struct Run {
        std::size_t opening; ///< An offset in the text, also used as the run's placeholder.
        std::size_t closing;
        std::size_t resumes; ///< The offset in the outline just after the placeholder.
    };

    void scan(const JsonDialect& dialect);
    void extract(std::size_t opening, std::size_t closing);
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
