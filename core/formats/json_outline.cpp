#include "core/formats/json_outline.h"

#include "core/formats/file_error.h"
#include "core/text/words.h"

#include <algorithm>

namespace scrollwork {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// The text's size if there is none.
std::size_t closingQuote(std::string_view text, std::size_t opening) {
    std::size_t quote = text.find('"', opening + 1);
    while (quote != nowhere && (quote - text.find_last_not_of('\\', quote - 1)) % 2 == 0)
        quote = text.find('"', quote + 1);
    return std::min(quote, text.size());
}

bool isPlainRow(std::string_view row) {
    return row.find('\\') == nowhere && row.find('\n') == nowhere;
}

/// Tiled escapes slashes, and Base64 decoders skip the backslash. A short string may be a property's value instead.
bool isPlainBase64(std::string_view text) {
    for (std::size_t escape = text.find('\\'); escape != nowhere; escape = text.find('\\', escape + 1))
        if (!text.substr(escape).starts_with("\\/"))
            return false;
    return text.size() >= 256;
}

bool startsWithNumber(std::string_view text) {
    const std::size_t first = text.substr(0, 256).find_first_not_of(" \t\r\n");
    return first != nowhere && text[first] >= '0' && text[first] <= '9';
}

std::string lineAfter(std::string_view before) {
    return ::scrollwork::Words::tr("line %1").with(1 + std::ranges::count(before, '\n'));
}

std::string lineAndColumn(std::string_view before) {
    return ::scrollwork::Words::tr("%1, column %2").with(lineAfter(before), before.size() - before.rfind('\n'));
}

/// Checks a text's lists and objects against the limits. `at` is the current offset, for error messages.
class LimitChecker {
public:
    LimitChecker(const std::string& file, std::string_view text, const JsonDialect& dialect)
        : m_file(file), m_text(text), m_dialect(dialect) {}

    /// The name of the list that is open, if one is.
    std::optional<std::string_view> listKey() const { return m_open.back().listKey; }

    void open(std::size_t at, std::optional<std::string_view> listKey) {
        require(std::ssize(m_open) <= m_dialect.maxDepth, at,
                QT_TRANSLATE_NOOP("Words", "the JSON is nested more than %1 deep"), m_dialect.maxDepth);
        m_open.push_back({listKey});
        count(at);
    }

    void count(std::size_t at) {
        Container& container = m_open.back();
        require(++m_values <= maxJsonValues, at, QT_TRANSLATE_NOOP("Words", "the JSON has more than %1 values"),
                maxJsonValues);
        if (!container.listKey)
            require(++container.size <= m_dialect.maxMembers, at,
                    QT_TRANSLATE_NOOP("Words", "a JSON object has more than %1 members"), m_dialect.maxMembers);
        else if (container.listKey == "objects") // Tiled's object layers become one list.
            require(++m_objects <= maxJsonListLength, at,
                    QT_TRANSLATE_NOOP("Words", "the file has more than %1 objects"), maxJsonListLength);
        else
            require(++container.size <= maxJsonListLength, at,
                    QT_TRANSLATE_NOOP("Words", "a JSON list has more than %1 items"), maxJsonListLength);
    }

    void close() { m_open.resize(std::max<std::size_t>(1, m_open.size() - 1)); }

private:
    struct Container {
        std::optional<std::string_view> listKey;
        int size = 0;
    };

    void require(bool isWithin, std::size_t at, const char* cause, int limit) const {
        if (!isWithin)
            throw FileError(m_file, lineAndColumn(m_text.substr(0, at)), Words::tr(cause).with(limit));
    }

    const std::string& m_file;
    std::string_view m_text;
    const JsonDialect& m_dialect;
    std::vector<Container> m_open{1};
    int m_values = 0;
    int m_objects = 0;
};

} // namespace

JsonOutline::JsonOutline(std::string file, std::string_view text, const JsonDialect& dialect)
    : m_file(std::move(file)), m_text(text.substr(0, text.find(controlZ))) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        throw FileError(m_file, Words::tr("the file is UTF-16; save it as UTF-8"));
    if (m_text.empty())
        throw FileError(m_file, Words::tr("the file is empty"));
    scan(dialect);
    m_outline += m_text.substr(copiedUpTo());
}

void JsonOutline::scan(const JsonDialect& dialect) {
    const std::string_view text = m_text;
    LimitChecker checker(m_file, text, dialect);
    std::string_view lastText;
    std::string_view key; // Of the value that comes next.
    std::size_t limit = maxJsonOutlineSize;

    for (std::size_t at = 0; at < text.size() && at < limit; ++at) {
        std::size_t closing = at;
        bool isRun = false;
        switch (text[at]) {
        case '"':
            closing = closingQuote(text, at);
            lastText = text.substr(at + 1, closing - at - 1);
            isRun = dialect.hasRows ? checker.listKey() == dialect.cellsKey && isPlainRow(lastText)
                                    : key == dialect.cellsKey && isPlainBase64(lastText);
            break;
        case '[':
            isRun = !dialect.hasRows && key == dialect.cellsKey && startsWithNumber(text.substr(at + 1));
            if (isRun)
                closing = std::min(text.find(']', at), text.size());
            else
                checker.open(at, key);
            break;
        case '{': checker.open(at, std::nullopt); break;
        case ',': checker.count(at); break;
        case ']':
        case '}': checker.close(); break;
        case ':': key = lastText; continue;
        default: continue;
        }
        if (isRun) {
            extract(at, closing);
            limit += closing - at;
        }
        at = closing;
        key = {};
    }
    if (text.size() > limit)
        throw FileError(m_file,
                        Words::tr("the JSON has more than %1 MiB besides cells").with(maxJsonOutlineSize / mebibyte));
}

void JsonOutline::extract(std::size_t opening, std::size_t closing) {
    if (closing == m_text.size())
        throw FileError(m_file, lineAndColumn(m_text.substr(0, opening)),
                        Words::tr("the file ends among the cells that start here"));
    if (m_runs.size() == maxJsonValues)
        throw FileError(m_file, Words::tr("the JSON has more than %1 values").with(maxJsonValues));
    m_outline += m_text.substr(copiedUpTo(), opening - copiedUpTo());
    m_outline += ' ' + std::to_string(opening) + ' ';
    m_runs.push_back({opening, closing, m_outline.size()});
}

std::optional<std::string_view> JsonOutline::cellsAt(std::size_t opening) const {
    const auto run = std::ranges::lower_bound(m_runs, opening, {}, &Run::opening);
    if (run == m_runs.end() || run->opening != opening)
        return {};
    return m_text.substr(opening + 1, run->closing - opening - 1);
}

std::string JsonOutline::placeOf(std::size_t bytesParsed) const {
    const std::size_t last = bytesParsed - 1;
    const auto next = std::ranges::upper_bound(m_runs, last, {}, &Run::resumes);
    const std::size_t offset = next == m_runs.begin() ? last : next[-1].closing + 1 + last - next[-1].resumes;
    return lineAndColumn(m_text.substr(0, next == m_runs.end() ? offset : std::min(offset, next->opening)));
}

void JsonOutline::fail(const std::string& place, std::string_view message) const {
    if (const std::size_t mark = m_text.find("\n<<<<<<<"); mark != nowhere)
        throw FileError(m_file, lineAfter(m_text.substr(0, mark + 1)),
                        Words::tr("a merge has left a conflict here; keep one side of it and remove the marks"));
    // The library starts with its own error code and place, and may end with a long quotation.
    message.remove_prefix(place.empty() ? message.find(' ') + 1 : message.find(": ") + 2);
    throw FileError(m_file, place,
                    std::string(message.substr(0, std::min<std::size_t>(200, message.find("; last read")))));
}

} // namespace scrollwork
