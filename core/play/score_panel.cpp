#include "core/play/score_panel.h"

#include "core/game/panel.h"

namespace scrollwork {
namespace {

using game::panel::glyphPitch;
using game::panel::glyphSize;

/// One octal digit for each row, from the top.
int glyphOf(char letter) {
    constexpr std::array digits{075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717};
    switch (letter) {
    case 'D': return 065556;
    case 'E': return 074647;
    case 'H': return 055755;
    case 'N': return 065555;
    case 'T': return 072222;
    case ' ': return 0;
    default: return digits.at(letter - '0');
    }
}

/// Light letters on a dark plate, readable on any background.
Image lettering(std::string_view text, int scale, const LevelSprites& sprites) {
    Image image(game::panel::letteringSize(int(text.size()), 1), sprites.darkest());
    for (int place = 0; place < int(text.size()); ++place)
        forEachPoint(PixelRect::at({}, glyphSize), [&](PixelPos at) {
            if (glyphOf(text[place]) >> (glyphSize.area() - 1 - at.y * glyphSize.width - at.x) & 1)
                image.set(at + PixelPos{1 + place * glyphPitch, 1}, sprites.lightest());
        });
    return scale == 1 ? image : image.scaled({image.width() * scale, image.height() * scale});
}

/// Keeps both ends of the art, and leaves out or repeats some of its middle.
Image fittedPlate(const Image& art, PixelSize size) {
    const int half = size.width / 2;
    Image plate = art.copied(PixelRect::at({}, size));
    plate.overwrite({half, 0}, art, {art.width() - (size.width - half), 0, size.width - half, size.height});
    return plate;
}

} // namespace

Shared<Image> panelPicture(int number, const game::Stage& stage, const LevelSprites& sprites) {
    namespace panel = game::panel;
    if (number < panel::firstPlate)
        return lettering(std::to_string(number - panel::firstDigit), panel::digitScale(stage), sprites);
    if (number == panel::life)
        return sprites.picture(Role::Life);
    if (number == panel::notice)
        return lettering(panel::noticeText, panel::noticeScale(stage), sprites);
    if (!stage.classic())
        return {};
    if (number < panel::firstBar)
        return fittedPlate(*sprites.picture(Role::Panel), panel::plateSize(number - panel::firstPlate + 1));
    return Image({8 * (game::hitsPerLife - (number - panel::firstBar)), 5}, sprites.lightest());
}

} // namespace scrollwork
