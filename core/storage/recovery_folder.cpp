#include "core/storage/recovery_folder.h"

#include "core/formats/checksum.h"
#include "core/formats/file_error.h"
#include "core/formats/project/codecs.h"
#include "core/storage/durable_steps.h"

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace scrollwork {
namespace {

constexpr const char* logFile = "changes";
/// Exists only while the work is unsaved.
constexpr const char* labelFile = "label.json";

void labelCodec(const JsonNode& root, RecoveryLabel& label) {
    root.required("title", label.title, codec::text);
    root.optional("source", label.source, codec::text);
    root.optional("version", label.version, codec::text);
}

} // namespace

Bytes encodeRecoveryLabel(RecoveryLabel label) {
    return JsonNode::write([&](const JsonNode& root) { labelCodec(root, label); });
}

RecoveryLabel decodeRecoveryLabel(const NamedBuffer& file) {
    RecoveryLabel label;
    JsonNode::read(file, [&](const JsonNode& root) { labelCodec(root, label); });
    return label;
}

std::string versionOf(const DiskSnapshot& snapshot) {
    Bytes stamps;
    for (const auto& [path, stamp] : snapshot.stamps)
        append(stamps, stamp ? concat(path, ' ', stamp->size, ' ', stamp->modified) : path);
    return std::to_string(checksumOf(stamps));
}

RecoveryFolder::RecoveryFolder(const std::filesystem::path& folder)
    : m_folder(folder), m_lock(folder, Descriptor::Opening::Folder) {}

std::unique_ptr<RecoveryFolder> RecoveryFolder::createIn(const std::filesystem::path& root) {
    const std::filesystem::path folder = root / QUuid::createUuid().toString(QUuid::Id128).toStdString();
    makeFolder(folder);
    auto created = std::make_unique<RecoveryFolder>(folder);
    created->m_lock.tryLock(true);
    return created;
}

std::vector<std::unique_ptr<RecoveryFolder>> RecoveryFolder::abandonedIn(const std::filesystem::path& root) {
    std::vector<std::unique_ptr<RecoveryFolder>> abandoned;
    for (const QFileInfo& info : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        try {
            // One without a log may be about to be locked by its maker.
            const std::filesystem::path path = info.filesystemFilePath();
            auto folder = std::make_unique<RecoveryFolder>(path);
            if (!stampOf(path / logFile) || !folder->m_lock.tryLock(true))
                continue;
            if (!stampOf(path / labelFile)) {
                folder->discard();
                continue;
            }
            folder->m_label = decodeRecoveryLabel(readFile(path / labelFile, mebibyte));
            abandoned.push_back(std::move(folder));
        } catch (const FileError&) {
            // It stays, and must not keep the others from being offered.
        }
    }
    std::ranges::sort(abandoned, std::greater(), [](const auto& folder) { return folder->keptAt(); });
    return abandoned;
}

void RecoveryFolder::keep(const Project& project, const std::vector<Placeholder>& placeholders,
                          const RecoveryLabel& label) {
    // A failure leaves no room, so that nothing is ever added behind half a step.
    const std::int64_t room = std::exchange(m_room, 0);
    if (room <= 0)
        m_log = {};
    const Bytes step = m_log.step(project, placeholders);
    if (room <= 0) {
        writeFile(m_folder / logFile, step);
        m_room = std::ssize(step) + 32 * std::int64_t(mebibyte);
    } else {
        const Descriptor log(m_folder / logFile, Descriptor::Opening::EndOfFile);
        log.write(step);
        log.sync();
        m_room = room - std::ssize(step);
    }
    if (m_label == label)
        return;
    writeFile(m_folder / labelFile, encodeRecoveryLabel(label));
    m_lock.sync();
    m_label = label;
}

void RecoveryFolder::withdraw() {
    if (std::exchange(m_label, std::nullopt))
        QFile::remove(m_folder / labelFile);
}

void RecoveryFolder::discard() {
    withdraw();
    QDir(m_folder).removeRecursively();
}

std::int64_t RecoveryFolder::keptAt() const {
    return QFileInfo(m_folder / logFile).lastModified().toSecsSinceEpoch();
}

DecodedProject RecoveryFolder::read(Progress& progress) const {
    const auto fetch = [](const std::string& path, std::size_t limit) { return readFile(pathOfUtf8(path), limit); };
    return decodeChangeLog(readFile(m_folder / logFile, std::numeric_limits<std::size_t>::max()), {fetch}, progress);
}

} // namespace scrollwork
