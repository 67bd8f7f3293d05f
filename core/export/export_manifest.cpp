#include "core/export/export_manifest.h"

#include "core/base/hash.h"
#include "core/formats/project/codecs.h"

namespace scrollwork {
namespace {

void recordCodec(const JsonNode& node, ExportRecord& record) {
    using File = std::pair<std::string, std::string>;
    std::vector<File> files(record.hashes.begin(), record.hashes.end());
    node.required("source", record.source, codec::text);
    node.optional("origin", record.origin, codec::text);
    node.required("files", files, codec::listOf([](const JsonNode& item, File& file) {
                      item.required("name", file.first, codec::text);
                      item.required("hash", file.second, codec::text);
                  }));
    record.hashes = {files.begin(), files.end()};
}

} // namespace

std::string exportHashOf(std::string_view bytes) {
    Hash hash;
    for (const char byte : bytes)
        if (byte != '\r')
            hash.add(byte);
    return concat(std::hex, hash.value());
}

Bytes encodeExportManifest(ExportManifest manifest) {
    return JsonNode::write(
        [&](const JsonNode& root) { root.required("exports", manifest, codec::listOf(recordCodec)); });
}

ExportManifest decodeExportManifest(const NamedBuffer& file) {
    ExportManifest manifest;
    JsonNode::read(file, [&](const JsonNode& root) { root.required("exports", manifest, codec::listOf(recordCodec)); });
    return manifest;
}

} // namespace scrollwork
