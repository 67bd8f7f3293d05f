#include "core/play/score_panel.h"

#include <string>

namespace scrollwork {
namespace {

constexpr PixelSize glyphSize{3, 5};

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

/// Light letters on a dark plate, which reads on any scenery.
Image lettering(std::string_view text, int scale, const LevelCast& cast) {
    const int pitch = glyphSize.width + 1;
    Image image({int(text.size()) * pitch + 1, glyphSize.height + 2}, cast.darkest());
    for (int place = 0; place < int(text.size()); ++place)
        forEachPoint(PixelRect::at({}, glyphSize), [&](PixelPos at) {
            if (glyphOf(text[place]) >> (glyphSize.area() - 1 - at.y * glyphSize.width - at.x) & 1)
                image.set(at + PixelPos{1 + place * pitch, 1}, cast.lightest());
        });
    return scale == 1 ? image : image.scaled({image.width() * scale, image.height() * scale});
}

std::string paddedScore(int score) {
    const std::string digits = std::to_string(score);
    return std::string(std::max(0, 5 - int(digits.size())), '0') + digits;
}

void addLives(std::vector<SceneSprite>& panel, const Shared<Image>& icon, int lives, PixelPos corner, int pitch) {
    for (int life = 0; life < lives; ++life)
        panel.push_back({icon, corner + PixelPos{life * pitch, 0}});
}

/// Keeps both ends of the art, and leaves out or repeats some of its middle.
Image fittedPlate(const Image& art, PixelSize size) {
    const int half = size.width / 2;
    Image plate = art.copied(PixelRect::at({}, size));
    plate.overwrite({half, 0}, art, {art.width() - (size.width - half), 0, size.width - half, size.height});
    return plate;
}

std::vector<SceneSprite> classicPanel(const game::Tally& tally, const LevelCast& cast) {
    constexpr PixelPos corner{2, 2};
    constexpr int lifePitch = 10;
    constexpr int widthWithoutLives = 80;
    Image plate = fittedPlate(*cast.picture(Role::Panel), {widthWithoutLives + lifePitch * tally.lives, 42});
    const Image score = lettering(paddedScore(tally.score), 2, cast);
    plate.overwrite({8, 8}, score, score.bounds());
    plate.fill({8, 28, 8 * (8 - tally.hits), 5}, cast.lightest());

    std::vector<SceneSprite> panel{{std::move(plate), corner}};
    addLives(panel, cast.picture(Role::Life), tally.lives, corner + PixelPos{widthWithoutLives - 8, 11}, lifePitch);
    return panel;
}

std::vector<SceneSprite> modernPanel(const game::Tally& tally, int scale, const LevelCast& cast) {
    const Shared<Image>& icon = cast.picture(Role::Life);
    std::vector<SceneSprite> panel{{lettering(paddedScore(tally.score), scale, cast), {4, 4}}};
    addLives(panel, icon, tally.lives, {panel.front().bounds().right() + 3, 4}, icon->width() + 1);
    return panel;
}

} // namespace

std::vector<SceneSprite> scorePanel(const game::State& state, const game::Stage& stage, const LevelCast& cast) {
    const int scale = std::max(1, stage.screen.height / 200);
    std::vector<SceneSprite> panel =
        stage.classic() ? classicPanel(state.tally, cast) : modernPanel(state.tally, scale, cast);
    if (state.finished) {
        Image notice = lettering(" THE END ", std::max(1, stage.screen.width / 100), cast);
        const PixelPos corner{(stage.screen.width - notice.width()) / 2, stage.screen.height / 4};
        panel.push_back({std::move(notice), corner});
    }
    return panel;
}

} // namespace scrollwork
