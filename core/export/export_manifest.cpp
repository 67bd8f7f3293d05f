#include "core/export/export_manifest.h"

#include "core/base/hash.h"
#include "core/formats/project/codecs.h"

namespace scrollwork {
namespace {

void recordCodec(const JsonNode& node, ExportRecord& record) {
    using File = std::pair<std::string, std::string>;
    std::vector<File> files(record.hashes.begin(), record.hashes.end());
    node.required("source", record.source, codec::text);
    node.required("files", files, codec::listOf([](const JsonNode& item, File& file) {
                      item.required("name", file.first, codec::text);
                      item.required("hash", file.second, codec::text);
                  }));
    record.hashes = {files.begin(), files.end()};
}

} // namespace

std::string exportHashOf(ByteView bytes) {
    return concat(std::hex, Hash().addBytes(bytes).value());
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
