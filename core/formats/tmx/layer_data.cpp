#include "core/formats/tmx/layer_data.h"

#include "core/formats/tmx/compression.h"
#include "core/text/words.h"

#include <QByteArray>
#include <QtEndian>

#include <charconv>
#include <cstring>
#include <unordered_map>

namespace scrollwork::tmx {
namespace {

constexpr int mostCsvCells = 2048 * 1024;

/// Gives up to a row of stored numbers, and tells how many.
using RowSource = std::function<std::size_t(std::span<std::uint32_t>)>;

RowSource csvRows(const char* text) {
    return [text](std::span<std::uint32_t> row) mutable {
        const char* next = text;
        std::size_t count = 0;
        const auto digit = [&] { return unsigned(*next - '0'); };
        for (; count < row.size(); ++count) {
            for (; digit() > 9; ++next)
                if (*next == '\0') {
                    text = next;
                    return count;
                } else if (*next != ',' && std::uint8_t(*next) > ' ') {
                    throw DamagedData(Words::tr("the cells hold something that is not a tile number"));
                }
            const char* start = next;
            std::uint64_t number = 0;
            for (; digit() <= 9; ++next)
                number = number * 10 + digit();
            if (number >> 32 != 0 || next - start > 10)
                throw DamagedData(Words::tr("a tile number is too large"));
            row[count] = std::uint32_t(number);
            if (*next == ',')
                ++next;
            else if (next[0] == '.' && next[1] == '0' && (next[2] < '0' || next[2] > '9'))
                next += 2; // Some scripts write whole numbers as "1.0".
        }
        text = next;
        return count;
    };
}

RowSource elementRows(pugi::xml_node tile) {
    return [tile](std::span<std::uint32_t> row) mutable {
        std::size_t count = 0;
        for (; tile && count < row.size(); tile = tile.next_sibling("tile"))
            row[count++] = tile.attribute("gid").as_uint();
        return count;
    };
}

RowSource rowsOf(pugi::xml_node data, pugi::xml_node holder) {
    const std::string encoding = textOf(data, "encoding");
    if (encoding.empty())
        return elementRows(holder.child("tile"));
    if (encoding == "csv")
        return csvRows(holder.child_value());
    if (encoding != "base64")
        throw DamagedData(Words::tr("the encoding \"%1\" is unknown").with(encoding));
    return [source = inflating(fromBase64(holder.child_value()), textOf(data, "compression"))](
               std::span<std::uint32_t> row) {
        const std::size_t count = source({reinterpret_cast<std::uint8_t*>(row.data()), row.size_bytes()}) / 4;
        qFromLittleEndian<std::uint32_t>(row.data(), qsizetype(count), row.data());
        return count;
    };
}

/// Numbers a layer's tiles in order of appearance.
class Numbering {
public:
    explicit Numbering(std::vector<Gid>& gids) : m_gids(gids) {}

    Cell cellOf(std::uint32_t stored) {
        if (stored < m_plain.size() && !m_plain[stored].empty())
            return m_plain[stored];
        const Gid gid = Gid(stored & maxGid);
        if (gid == 0)
            return {};
        Cell& known = std::size_t(gid) < m_plain.size() ? m_plain[gid] : m_high[gid];
        if (known.empty()) {
            if (m_gids.size() == maxTiles)
                throw DamagedData(Words::tr("the layer uses more than the limit of %1 different tiles").with(maxTiles));
            known = Cell(int(m_gids.size()));
            m_gids.push_back(gid);
        }
        return Cell(known.tile(), flipsOfStored(stored));
    }

private:
    std::vector<Gid>& m_gids;
    std::vector<Cell> m_plain = std::vector<Cell>(1 << 16);
    std::unordered_map<Gid, Cell> m_high;
};

CellRect areaOf(const Document& document, pugi::xml_node node) {
    constexpr int farthest = 1 << 18;
    return {document.integer(node, "x", 0, -farthest, farthest), document.integer(node, "y", 0, -farthest, farthest),
            document.integer(node, "width", 0, 0), document.integer(node, "height", 0, 0)};
}

void readStoredRow(const std::vector<NumberedCells>& grids, int y, std::vector<std::uint32_t>& numbers) {
    std::vector<Cell> row(numbers.size());
    std::ranges::fill(numbers, 0);
    for (const NumberedCells& grid : grids) {
        grid.cells.readRow({0, y}, row);
        for (std::size_t x = 0; x < row.size(); ++x)
            if (unsigned(row[x].tile()) < unsigned(grid.tileCount))
                numbers[x] = storedGid(grid.first + row[x].tile(), row[x].flips());
    }
}

std::string csvOf(const std::vector<NumberedCells>& grids) {
    constexpr int mostDigits = 10;
    const CellSize size = grids.front().cells.size();
    std::vector<std::uint32_t> numbers(size.width);
    std::vector<char> line(numbers.size() * (mostDigits + 1));
    std::string text = "\n";
    text.reserve(std::size_t(size.area()) * 4);
    for (int y = 0; y < size.height; ++y) {
        readStoredRow(grids, y, numbers);
        char* end = line.data();
        for (const std::uint32_t number : numbers) {
            end = std::to_chars(end, end + mostDigits, number).ptr;
            *end++ = ',';
        }
        text.append(line.data(), end - line.data() - (y + 1 == size.height)) += '\n';
    }
    return text;
}

} // namespace

Bytes fromBase64(std::string_view text) {
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromRawData(text.data(), qsizetype(text.size())));
    return {bytes.begin(), bytes.end()};
}

CellRect declaredCells(const Document& document, pugi::xml_node layer) {
    CellRect area;
    for (const pugi::xml_node chunk : layer.child("data").children("chunk"))
        area = area.united(areaOf(document, chunk));
    if (area.empty() && !document.root().attribute("infinite").as_bool())
        area = areaOf(document, layer);
    if (std::max(area.width, area.height) > maxLevelSide)
        document.fail(layer,
                      Words::tr("the layer is %1 cells, and the limit is %2 a side").with(area.size(), maxLevelSide));
    return area;
}

void readLayerData(const Document& document, pugi::xml_node layer, MapLayer& into) {
    const CellRect whole = declaredCells(document, layer);
    const pugi::xml_node data = layer.child("data");
    into.corner = whole.corner();
    into.cells = Grid(whole.size());
    Numbering numbering(into.gids);
    std::int64_t spare = 2 * std::int64_t(whole.size().area());
    const auto read = [&](pugi::xml_node holder, CellRect area) {
        if (area.empty())
            return;
        if ((spare -= area.size().area()) < 0)
            throw DamagedData(Words::tr("the chunks overlap"));
        const RowSource source = rowsOf(data, holder);
        std::vector<std::uint32_t> stored(area.width);
        std::vector<Cell> row(area.width);
        for (int y = area.y; y < area.bottom(); ++y) {
            if (source(stored) != stored.size())
                throw DamagedData(Words::tr("there are too few cells for the size of %1").with(area.size()));
            for (int x = 0; x < area.width; ++x)
                row[x] = stored[x] == 0 ? Cell() : numbering.cellOf(stored[x]);
            into.cells.writeRow(CellPos{area.x, y} - whole.corner(), row);
        }
        if (source(stored) != 0)
            throw DamagedData(Words::tr("there are too many cells for the size of %1").with(area.size()));
    };
    try {
        for (const pugi::xml_node chunk : data.children("chunk"))
            read(chunk, areaOf(document, chunk));
        if (!data.child("chunk"))
            read(data, whole);
    } catch (const DamagedData& damage) {
        document.fail(layer, damage.what());
    }
}

void writeLayerData(pugi::xml_node layer, const std::vector<NumberedCells>& grids) {
    const CellSize size = grids.front().cells.size();
    pugi::xml_node data = layer.append_child("data");
    if (size.area() <= mostCsvCells) {
        data.append_attribute("encoding") = "csv";
        data.text() = csvOf(grids).c_str();
        return;
    }
    std::vector<std::uint32_t> numbers(size.width);
    const Bytes packed = deflated(size.height, [&](int y) {
        readStoredRow(grids, y, numbers);
        qToLittleEndian<std::uint32_t>(numbers.data(), qsizetype(numbers.size()), numbers.data());
        return ByteView(reinterpret_cast<const std::uint8_t*>(numbers.data()), numbers.size() * 4);
    });
    data.append_attribute("encoding") = "base64";
    data.append_attribute("compression") = "zlib";
    data.text() = QByteArray::fromRawData(asText(packed).data(), qsizetype(packed.size())).toBase64().constData();
}

} // namespace scrollwork::tmx
