#include "core/formats/project/codecs.h"

#include "core/formats/project/level_file.h"

#include <charconv>
#include <cstring>

namespace scrollwork::codec {
namespace {

constexpr int longestCellText = 8;

struct CellText {
    std::array<char, longestCellText> letters{}; ///< With the space that follows.
    int length = 0;
};

CellText spell(Cell cell) {
    const std::string word = spellCell(cell) + ' ';
    CellText spelling{.length = int(word.size())};
    std::ranges::copy(word, spelling.letters.begin());
    return spelling;
}

void formatRow(std::span<const Cell> cells, std::string& row) {
    thread_local std::vector<CellText> spellings(1 << 16);
    CellText* known = spellings.data();
    row.resize(cells.size() * longestCellText);
    char* end = row.data();
    for (const Cell cell : cells) {
        CellText& spelling = known[cell.bits()];
        if (spelling.length == 0)
            spelling = spell(cell);
        std::memcpy(end, spelling.letters.data(), longestCellText);
        end += spelling.length;
    }
    row.resize(end - row.data() - 1);
}

/// Reads the cell that starts at `next` in a row, and moves past it.
bool parseCell(const char*& next, Cell& cell) {
    if (*next == '.') {
        ++next;
        return true;
    }
    const char* start = next;
    unsigned tile = 0;
    for (unsigned digit = 0; (digit = unsigned(*next) - '0') < 10 && tile < maxTiles; ++next)
        tile = tile * 10 + digit;
    cell = Cell(int(tile));
    for (Flips flips; *next == 'h' || *next == 'v' || *next == 'd'; ++next) {
        (*next == 'h' ? flips.horizontal : *next == 'v' ? flips.vertical : flips.diagonal) = true;
        cell = Cell(int(tile), flips);
    }
    return *start >= '0' && *start <= '9' && tile < maxTiles;
}

void parseRow(const JsonNode& node, std::span<Cell> cells) {
    const std::string_view row = node.row();
    std::size_t count = 0;
    for (const char *next = row.data(), *end = next + row.size(); next < end; ++next) {
        if (*next == ' ')
            continue;
        Cell cell;
        if (!parseCell(next, cell) || (*next != ' ' && next != end))
            node.fail(Words::tr("column %1 is neither a dot nor a tile number up to %2").with(count, maxTiles - 1));
        if (count < cells.size())
            cells[count] = cell;
        else if (count == maxLevelSide)
            node.fail(Words::tr("this row has more than the limit of %1 cells").with(maxLevelSide));
        ++count;
    }
    if (count != cells.size())
        node.fail(Words::tr("this row has %n cell(s), but the size says %1", nullptr, count).with(cells.size()));
}

std::string hexText(int value, int digits) {
    std::array<char, 8> letters{};
    const int length =
        int(std::to_chars(letters.data(), letters.data() + letters.size(), value, 16).ptr - letters.data());
    return std::string(std::max(0, digits - length), '0').append(letters.data(), length);
}

} // namespace

void hexBytes(const JsonNode& node, Bytes& bytes) {
    std::vector<int> values(bytes.begin(), bytes.end());
    hexTable(node, values, {.bits = 8, .digits = 2, .perString = 32, .most = 4 * mebibyte});
    bytes.assign(values.begin(), values.end());
}

void numbers(const JsonNode& node, std::initializer_list<int*> values, int least, int most) {
    if (node.items(values.size(), maxJsonListLength) != values.size())
        node.fail(Words::tr("this must be a list of %1 numbers").with(values.size()));
    std::size_t index = 0;
    for (int* value : values)
        node.item(index++).number(*value, least, most);
}

void hexTable(const JsonNode& node, std::vector<int>& values, HexLayout layout) {
    const auto [bits, digits, perString, most] = layout;
    std::vector<std::string> lines(ceilDiv(int(values.size()), perString));
    for (std::size_t index = 0; index < values.size(); ++index)
        lines[index / perString] += (index % perString ? " " : "") + hexText(values[index], digits);
    listOf(text)(node, lines);

    values.clear();
    for (std::size_t line = 0; line < lines.size(); ++line) {
        std::istringstream words(lines[line]);
        for (std::string word; words >> word;) {
            unsigned value = 0;
            const auto result = std::from_chars(word.data(), word.data() + word.size(), value, 16);
            if (result.ec != std::errc() || *result.ptr != '\0' || value >> bits != 0)
                node.item(line).fail(
                    Words::tr("\"%1\" is not a hexadecimal number of %2 bits").with(word.substr(0, 40), bits));
            if (values.size() == most)
                node.fail(Words::tr("this has more than %n value(s)", nullptr, std::int64_t(most)));
            values.push_back(int(value));
        }
    }
}

void gridSize(const JsonNode& node, CellSize& size) {
    numbers(node, {&size.width, &size.height}, 1, maxLevelSide);
}

void cellWord(const JsonNode& node, Cell& cell) {
    std::string word = spellCell(std::exchange(cell, {}));
    node.text(word);
    if (const char* next = word.c_str(); !parseCell(next, cell) || *next != '\0')
        node.fail(Words::tr("this is neither a dot nor a tile number up to %1").with(maxTiles - 1));
}

void gridRows(const JsonNode& node, Grid& cells) {
    const std::size_t height = cells.size().height;
    if (const std::size_t count = node.items(height, maxLevelSide); count != height)
        node.fail(Words::tr("this has %n row(s), but the size says %1", nullptr, count).with(height));
    std::vector<Cell> run(cells.size().width);
    std::string row;
    std::string_view above; // Rows of sky or rock repeat, and need no second parse.
    for (int y = 0; y < int(height); ++y) {
        const JsonNode line = node.item(y);
        if (node.reading()) {
            if (const std::string_view written = line.row(); std::exchange(above, written) != written || y == 0)
                parseRow(line, run);
            cells.writeRow({0, y}, run);
        } else {
            cells.readRow({0, y}, run);
            formatRow(run, row);
            line.text(row);
        }
    }
}

} // namespace scrollwork::codec
