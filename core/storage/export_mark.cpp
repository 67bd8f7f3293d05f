#include "core/storage/export_mark.h"

namespace scrollwork {
namespace {

/// The finest that NTFS keeps.
using MarkTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
constexpr std::int64_t markCount = 1'000'000;

/// The latest time up to `time` that carries the mark.
std::filesystem::file_time_type markedTime(std::filesystem::file_time_type time, ByteView bytes) {
    const std::int64_t mark = 1 + std::int64_t(std::hash<std::string_view>()(asText(bytes)) % (markCount - 1));
    const std::int64_t ticks = std::chrono::floor<MarkTicks>(time.time_since_epoch()).count();
    return std::filesystem::file_time_type(MarkTicks(ticks - ((ticks - mark) % markCount + markCount) % markCount));
}

} // namespace

void markAsExported(const std::filesystem::path& file, ByteView bytes) {
    std::error_code failure;
    const auto time = std::filesystem::last_write_time(file, failure);
    if (!failure)
        std::filesystem::last_write_time(file, markedTime(time, bytes), failure);
}

bool isMarkedAsExported(const std::filesystem::path& file, ByteView bytes) {
    std::error_code failure;
    const auto time = std::filesystem::last_write_time(file, failure);
    return !failure && time == markedTime(time, bytes);
}

} // namespace scrollwork
