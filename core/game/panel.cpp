#include "core/game/panel.h"

namespace scrollwork::game::panel {
namespace {

constexpr int leastDigits = 5;
constexpr int classicLifePitch = 10;

/// Returns the width.
int addScore(SpriteSink& sink, int score, PixelPos corner, int scale) {
    int digits[10];
    int count = 0;
    for (; count < leastDigits || score > 0; score /= 10)
        digits[count++] = score % 10;
    for (int place = 0; place < count; ++place)
        sink.add({firstDigit + digits[count - 1 - place], corner + PixelPos{place * glyphPitch * scale, 0}});
    return letteringSize(count, scale).width;
}

void addLives(SpriteSink& sink, int lives, PixelPos corner, int pitch) {
    for (int index = 0; index < lives; ++index)
        sink.add({life, corner + PixelPos{index * pitch, 0}});
}

} // namespace

int digitScale(const Stage& stage) {
    return stage.classic() ? 2 : std::max(1, stage.screen.height / 200);
}

int noticeScale(const Stage& stage) {
    return std::max(1, stage.screen.width / 100);
}

PixelSize plateSize(int lives) {
    return {80 + classicLifePitch * lives, 42};
}

void list(const State& state, const Stage& stage, SpriteSink& sink) {
    const PlayerStats& stats = state.stats;
    if (stage.classic()) {
        constexpr PixelPos corner{2, 2};
        sink.add({firstPlate + stats.lives - 1, corner});
        addScore(sink, stats.score, corner + PixelPos{8, 8}, digitScale(stage));
        sink.add({firstBar + stats.hits, corner + PixelPos{8, 28}});
        addLives(sink, stats.lives, corner + PixelPos{plateSize(0).width - 8, 11}, classicLifePitch);
    } else {
        constexpr PixelPos corner{4, 4};
        const int width = addScore(sink, stats.score, corner, digitScale(stage));
        addLives(sink, stats.lives, corner + PixelPos{width + 3, 0}, stage.sprites->shape(Role::Life).size.width + 1);
    }
    if (state.finished) {
        const int width = letteringSize(sizeof noticeText - 1, noticeScale(stage)).width;
        sink.add({notice, {(stage.screen.width - width) / 2, stage.screen.height / 4}});
    }
}

} // namespace scrollwork::game::panel
