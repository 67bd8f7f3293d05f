#include "core/formats/tmx/compression.h"

#include "core/text/words.h"

#include <zlib.h>
#include <zstd.h>

#include <memory>

namespace scrollwork::tmx {
namespace {

ByteSource fromZlib(const std::shared_ptr<Bytes>& packed) {
    constexpr int eitherHeader = MAX_WBITS + 32;
    const std::shared_ptr<z_stream> stream(new z_stream{.next_in = packed->data(), .avail_in = uInt(packed->size())},
                                           [](z_stream* ended) {
                                               inflateEnd(ended);
                                               delete ended;
                                           });
    if (inflateInit2(stream.get(), eitherHeader) != Z_OK)
        throw std::bad_alloc();
    return [packed, stream](std::span<std::uint8_t> out) {
        stream->next_out = out.data();
        stream->avail_out = uInt(out.size());
        const int status = inflate(stream.get(), Z_NO_FLUSH);
        if (status != Z_STREAM_END && (status != Z_OK || stream->avail_out > 0))
            throw DamagedData(Words::tr("the compressed cells are damaged or cut short"));
        return out.size() - stream->avail_out;
    };
}

ByteSource fromZstd(const std::shared_ptr<Bytes>& packed) {
    const std::shared_ptr<ZSTD_DCtx> stream(ZSTD_createDCtx(), ZSTD_freeDCtx);
    return [packed, stream, in = ZSTD_inBuffer{packed->data(), packed->size(), 0}](std::span<std::uint8_t> to) mutable {
        ZSTD_outBuffer out{to.data(), to.size(), 0};
        do {
            if (ZSTD_isError(ZSTD_decompressStream(stream.get(), &out, &in)))
                throw DamagedData(Words::tr("the compressed cells are damaged"));
        } while (out.pos < out.size && in.pos < in.size);
        return out.pos;
    };
}

} // namespace

ByteSource inflating(Bytes packed, const std::string& method) {
    const auto bytes = std::make_shared<Bytes>(std::move(packed));
    if (method == "zlib" || method == "gzip")
        return fromZlib(bytes);
    if (method == "zstd")
        return fromZstd(bytes);
    if (!method.empty())
        throw DamagedData(Words::tr("the compression \"%1\" is unknown").with(method));
    return [bytes, rest = ByteView(*bytes)](std::span<std::uint8_t> out) mutable {
        const std::size_t count = std::min(out.size(), rest.size());
        std::copy_n(rest.begin(), count, out.begin());
        rest = rest.subspan(count);
        return count;
    };
}

Bytes deflated(int partCount, const std::function<ByteView(int)>& partAt) {
    z_stream stream{};
    if (deflateInit(&stream, Z_BEST_SPEED) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, deflateEnd);
    Bytes packed;
    Bytes buffer(1 << 16);
    for (int index = 0; index < partCount; ++index) {
        const ByteView part = partAt(index);
        stream.next_in = const_cast<std::uint8_t*>(part.data());
        stream.avail_in = uInt(part.size());
        do {
            stream.next_out = buffer.data();
            stream.avail_out = uInt(buffer.size());
            deflate(&stream, index + 1 == partCount ? Z_FINISH : Z_NO_FLUSH);
            append(packed, ByteView(buffer).first(buffer.size() - stream.avail_out));
        } while (stream.avail_out == 0);
    }
    return packed;
}

} // namespace scrollwork::tmx
