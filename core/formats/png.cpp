#include "core/formats/png.h"

#include "core/colours/colour_fitting.h"
#include "core/formats/file_error.h"
#include "core/model/true_colour.h"
#include "core/text/words.h"

#include <png.h>

#include <cstring>

namespace scrollwork {
namespace {

/// libpng's state for one file. Its errors become FileError.
class PngCodec {
public:
    enum class Mode { Read, Write };

    PngCodec(Mode mode, std::string file) : m_mode(mode), m_file(std::move(file)) {
        const auto create = mode == Mode::Read ? png_create_read_struct : png_create_write_struct;
        png = create(PNG_LIBPNG_VER_STRING, &m_file, fail, [](png_structp, png_const_charp) {});
        info = png_create_info_struct(png);
        if (!info)
            throw std::bad_alloc();
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    }
    ~PngCodec() {
        if (m_mode == Mode::Read)
            png_destroy_read_struct(&png, &info, nullptr);
        else
            png_destroy_write_struct(&png, &info);
    }
    PngCodec(const PngCodec&) = delete;
    PngCodec& operator=(const PngCodec&) = delete;

    png_structp png = nullptr;
    png_infop info = nullptr;

private:
    [[noreturn]] static void fail(png_structp failed, png_const_charp cause) {
        throw FileError(*static_cast<std::string*>(png_get_error_ptr(failed)), cause);
    }

    Mode m_mode;
    std::string m_file;
};

void takePngBytes(png_structp png, png_bytep to, std::size_t count) {
    ByteView& rest = *static_cast<ByteView*>(png_get_io_ptr(png));
    if (count > rest.size())
        png_error(png, Words::tr("the file ends too soon").c_str());
    std::memcpy(to, rest.data(), count);
    rest = rest.subspan(count);
}

void givePngBytes(png_structp png, png_bytep bytes, std::size_t count) {
    (*static_cast<const ByteSink*>(png_get_io_ptr(png)))({bytes, count});
}

void readPngRows(const PngCodec& codec, std::span<std::uint8_t> pixels, int height) {
    const int passes = png_set_interlace_handling(codec.png);
    png_read_update_info(codec.png, codec.info);
    for (int pass = 0; pass < passes; ++pass)
        for (int y = 0; y < height; ++y)
            png_read_row(codec.png, &pixels[pixels.size() / height * y], nullptr);
}

bool hasPartlyClearEntries(const PngCodec& codec) {
    png_bytep alphas = nullptr;
    int count = 0;
    png_get_tRNS(codec.png, codec.info, &alphas, &count, nullptr);
    return std::any_of(alphas, alphas + count, [](int alpha) { return alpha % 255 != 0; });
}

Picture readIndexedPng(const PngCodec& codec, PixelSize size) {
    Picture picture{.image = Image(size)};
    png_colorp entries = nullptr;
    int count = 0;
    png_get_PLTE(codec.png, codec.info, &entries, &count);
    for (int index = 0; index < count; ++index)
        picture.colours[index] = {entries[index].red, entries[index].green, entries[index].blue};

    IndexMap merged = unchangedIndices();
    png_bytep alphas = nullptr;
    int alphaCount = 0;
    png_get_tRNS(codec.png, codec.info, &alphas, &alphaCount, nullptr);
    for (int index = 0; index < alphaCount; ++index)
        if (alphas[index] < 128) {
            picture.transparent = picture.transparent.value_or(index);
            merged[index] = *picture.transparent;
        }

    png_set_packing(codec.png);
    readPngRows(codec, picture.image.pixels(), size.height);
    picture.image = remapped(std::move(picture.image), merged);
    return picture;
}

} // namespace

Picture decodePng(const NamedBuffer& file, TrueColours trueColours) {
    const PngCodec codec(PngCodec::Mode::Read, file.name);
    ByteView rest = file.bytes;
    png_set_read_fn(codec.png, &rest, takePngBytes);
    // Text and colour profiles, which are of no use here, may inflate to gigabytes.
    png_set_keep_unknown_chunks(codec.png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_read_info(codec.png, codec.info);
    const PixelSize size{int(png_get_image_width(codec.png, codec.info)),
                         int(png_get_image_height(codec.png, codec.info))};
    requirePictureSize(file.name, size);
    constexpr std::size_t bestDeflateRatio = 1032;
    if (png_get_rowbytes(codec.png, codec.info) * size.height > file.bytes.size() * bestDeflateRatio)
        throw FileError(file.name, Words::tr("the file ends too soon"));
    if (png_get_color_type(codec.png, codec.info) == PNG_COLOR_TYPE_PALETTE &&
        (trueColours == TrueColours::Reduce || !hasPartlyClearEntries(codec)))
        return readIndexedPng(codec, size);

    png_set_expand(codec.png);
    png_set_scale_16(codec.png);
    png_set_gray_to_rgb(codec.png);
    png_set_add_alpha(codec.png, 255, PNG_FILLER_AFTER);
    Bytes rgba(std::size_t(size.area()) * 4);
    readPngRows(codec, rgba, size.height);
    return pictureOfRgba(size, rgba, trueColours);
}

void streamPng(const PngLayout& layout, const std::function<const std::uint8_t*(int y)>& rowAt, const ByteSink& sink) {
    const PngCodec codec(PngCodec::Mode::Write, "PNG");
    png_set_write_fn(codec.png, const_cast<ByteSink*>(&sink), givePngBytes, [](png_structp) {});
    png_set_IHDR(codec.png, codec.info, layout.size.width, layout.size.height, 8,
                 layout.colours ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (layout.colours) {
        std::array<png_color, paletteSize> entries{};
        std::ranges::transform(*layout.colours, entries.begin(), [](Rgb colour) {
            return png_color{colour.red, colour.green, colour.blue};
        });
        png_set_PLTE(codec.png, codec.info, entries.data(), paletteSize);
    }
    if (layout.transparent) {
        Bytes alphas(*layout.transparent, 255);
        alphas.push_back(0);
        png_set_tRNS(codec.png, codec.info, alphas.data(), int(alphas.size()), nullptr);
    }
    // Tiles repeat, which even zlib's quick levels find, and which filters would only hide.
    png_set_filter(codec.png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(codec.png, 2);
    png_set_compression_buffer_size(codec.png, 1 << 16);
    png_set_check_for_invalid_index(codec.png, 0);
    png_write_info(codec.png, codec.info);
    for (int y = 0; y < layout.size.height; ++y)
        png_write_row(codec.png, rowAt(y));
    png_write_end(codec.png, nullptr);
}

Bytes encodePng(const Picture& picture) {
    const Image& image = picture.image;
    Bytes bytes;
    const ByteSink sink = [&](ByteView part) { append(bytes, part); };
    if (!image.isTrueColour()) {
        streamPng(
            {image.size(), picture.colours, picture.transparent}, [&](int y) { return image.row(y); }, sink);
        return bytes;
    }
    Bytes rgba(image.width() * sizeof(Pixel));
    const auto rowAt = [&](int y) {
        packRgba({image.colourRow(y), std::size_t(image.width())}, rgba.data());
        return rgba.data();
    };
    streamPng({image.size()}, rowAt, sink);
    return bytes;
}

} // namespace scrollwork
