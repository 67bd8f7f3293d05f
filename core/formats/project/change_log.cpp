#include "core/formats/project/change_log.h"

#include "core/formats/checksum.h"
#include "core/formats/file_error.h"
#include "core/formats/project/level_file.h"
#include "core/text/words.h"

#include <cstring>

namespace scrollwork {
namespace {

constexpr std::string_view projectRecord = "project";

struct StepSeal {
    std::uint64_t length;
    std::uint64_t checksum;
};

/// A record is this, its name, and a file or a patch.
struct RecordHead {
    std::uint64_t length;
    std::uint32_t nameLength;
    std::int32_t grid; ///< Which of a level's the record patches; -1 for a file.
};

/// Followed by a PatchedChunk for each chunk that differs, and its cells unless it repeats those before.
struct PatchHead {
    CellSize size;
    int fromEmpty;
};

struct PatchedChunk {
    ChunkPos pos;
    int repeats;
};

template <class T>
void appendRaw(Bytes& bytes, const T& value) {
    append(bytes, ByteView(reinterpret_cast<const std::uint8_t*>(&value), sizeof value));
}

struct LogInput {
    const std::string& file;
    ByteView rest;

    void require(bool sound) const {
        if (!sound)
            throw FileError(file, Words::tr("the file is damaged"));
    }
    ByteView take(std::size_t count) {
        require(count <= rest.size());
        return std::exchange(rest, rest.subspan(count)).first(count);
    }
    template <class T>
    T take() {
        T value;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }
};

void appendRecord(Bytes& step, std::string_view name, int grid, ByteView contents) {
    appendRaw(step, RecordHead{contents.size(), std::uint32_t(name.size()), grid});
    append(step, name);
    append(step, contents);
}

Bytes patchBetween(const Grid& before, const Grid& after) {
    const bool fromEmpty = before.size() != after.size();
    const std::vector<ChunkPos> changed = after.unsharedChunks(fromEmpty ? Grid(after.size()) : before);
    Bytes patch;
    patch.reserve(sizeof(PatchHead) + changed.size() * (sizeof(PatchedChunk) + sizeof(Chunk)));
    appendRaw(patch, PatchHead{after.size(), fromEmpty});
    const Shared<Chunk>* previous = &Grid::emptyChunk();
    for (const ChunkPos pos : changed) {
        const bool repeats = *std::exchange(previous, &after.chunk(pos)) == after.chunk(pos);
        appendRaw(patch, PatchedChunk{pos, repeats});
        if (!repeats)
            appendRaw(patch, *after.chunk(pos));
    }
    return patch;
}

void applyPatch(LogInput patch, Grid& cells) {
    const auto head = patch.take<PatchHead>();
    patch.require(CellRect{1, 1, maxLevelSide, maxLevelSide}.contains({head.size.width, head.size.height}));
    if (head.fromEmpty)
        cells = Grid(head.size);
    Chunk chunk;
    while (!patch.rest.empty()) {
        const auto patched = patch.take<PatchedChunk>();
        patch.require(chunksUnder(cells.bounds()).contains(patched.pos));
        if (!patched.repeats)
            chunk = patch.take<Chunk>();
        for (int y = 0; y < chunkSide; ++y)
            cells.writeRow(cellsOf(patched.pos).corner() + CellPos{0, y}, {chunk.row(y), chunkSide});
    }
}

/// A level's file is written without its cells, which follow as patches. The one cell that stands in for
/// them has a tile, since an empty layer is never taken for outdated.
void appendLevel(Bytes& step, const std::string& name, const Project& project, Level level, const Level* before) {
    std::vector<Grid> old;
    for (int index = 0; before && index < before->layerCount(); ++index)
        before->layers[index].forEachGrid([&](LibraryId, const Grid& cells) { old.push_back(cells); });
    int count = 0;
    for (const Layer& layer : level.layers)
        layer.forEachGrid([&](LibraryId, const Grid& cells) {
            appendRecord(step, name, count, patchBetween(count < std::ssize(old) ? old[count] : Grid(), cells));
            ++count;
        });

    // No two of a layer's grids may have a tile in one cell.
    int width = 1;
    for (const Layer& layer : level.layers)
        width = std::max(width, 1 + int(layer.extraCells.size()));
    for (Layer& layer : level.layers)
        layer.forEachGrid([width, x = 0](LibraryId, Grid& cells) mutable {
            cells = Grid({width, 1});
            cells.set({x++, 0}, Cell(0));
        });
    appendRecord(step, name, -1, encodeLevel(std::move(level), project));
}

struct LoggedFile {
    ByteView bytes;
    std::map<int, Grid> grids;
};

std::map<std::string, LoggedFile> replayLog(const NamedBuffer& log) {
    std::map<std::string, LoggedFile> files;
    for (LogInput input{log.name, log.bytes}; input.rest.size() >= sizeof(StepSeal);) {
        const auto seal = input.take<StepSeal>();
        if (seal.length > input.rest.size() || checksumOf(input.rest.first(seal.length)) != seal.checksum)
            break;
        for (LogInput step{log.name, input.take(seal.length)}; !step.rest.empty();) {
            const auto head = step.take<RecordHead>();
            LoggedFile& file = files[std::string(asText(step.take(head.nameLength)))];
            if (head.grid < 0)
                file.bytes = step.take(head.length);
            else
                applyPatch({log.name, step.take(head.length)}, file.grids[head.grid]);
        }
    }
    return files;
}

} // namespace

Bytes sealedStep(Bytes records) {
    Bytes seal;
    appendRaw(seal, StepSeal{records.size(), checksumOf(records)});
    records.insert(records.begin(), seal.begin(), seal.end());
    return records;
}

Bytes ChangeLog::step(const Project& project, const std::vector<Placeholder>& placeholders) {
    Bytes records;
    Listings logged;
    Listings listings;
    for (const SideKey key : sideKeysOf(project)) {
        if (const Placeholder* placeholder = placeholderFor(placeholders, project, key)) {
            listings[key] = placeholder->listing;
            continue;
        }
        const bool known = m_logged.contains(key);
        Listing& listing = logged[key] = known ? m_logged[key] : Listing{concat('#', int(key.kind), '-', key.owner)};
        if (known && sameSideFile(m_last, project, key))
            continue;
        if (const LevelId id{key.owner}; key.kind == SideKind::Level)
            appendLevel(records, listing.path, project, project.levels[id], known ? &m_last.levels[id] : nullptr);
        else
            appendRecord(records, listing.path, -1, encodeSideFile(project, key, listing));
    }
    listings.insert(logged.begin(), logged.end());
    appendRecord(records, projectRecord, -1, encodeProjectFile(project, listings));
    m_last = project;
    m_logged = std::move(logged);
    return sealedStep(std::move(records));
}

DecodedProject decodeChangeLog(const NamedBuffer& log, const SideSource& outside, Progress& progress) {
    std::map<std::string, LoggedFile> files = replayLog(log);
    const auto logged = [&](const std::string& name) {
        LogInput{log.name}.require(files.contains(name));
        return NamedBuffer{log.name, {files.at(name).bytes.begin(), files.at(name).bytes.end()}};
    };
    const auto fetch = [&](const std::string& path, std::size_t limit) {
        return path.starts_with('#') ? logged(path) : outside.fetch(path, limit);
    };
    DecodedProject decoded = decodeProject(logged(std::string(projectRecord)), {fetch}, progress);

    for (const auto& [key, listing] : decoded.listings) {
        if (key.kind != SideKind::Level || !listing.path.starts_with('#'))
            continue;
        std::map<int, Grid>& grids = files[listing.path].grids;
        Level& level = decoded.project.levels.edit(LevelId{key.owner});
        int count = 0;
        for (Layer& layer : level.layers)
            layer.forEachGrid([&](LibraryId, Grid& cells) {
                cells = grids[count++];
                LogInput{log.name}.require(!cells.bounds().empty() && cells.size() == grids[0].size());
            });
    }
    return decoded;
}

} // namespace scrollwork
