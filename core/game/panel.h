#pragma once

#include "core/game/sprites.h"

/// The score, the lives and the closing notice, laid out as pictures that can be made beforehand.
namespace scrollwork::game::panel {

// The pictures' numbers.
constexpr int firstDigit = 0;
constexpr int firstPlate = firstDigit + 10;      ///< The classic panel, for one life and up.
constexpr int firstBar = firstPlate + fullLives; ///< The classic energy bar, after no hits and up.
constexpr int life = firstBar + hitsPerLife;
constexpr int notice = life + 1;
constexpr int pictureCount = notice + 1;

constexpr char noticeText[] = " THE END ";

/// Before scaling. Text has a border of one pixel, which neighbouring letters share.
constexpr PixelSize glyphSize{3, 5};
constexpr int glyphPitch = glyphSize.width + 1;

constexpr PixelSize letteringSize(int letters, int scale) {
    return {(letters * glyphPitch + 1) * scale, (glyphSize.height + 2) * scale};
}
int digitScale(const Stage& stage);
int noticeScale(const Stage& stage);
PixelSize plateSize(int lives);

/// Gives the pictures from back to front, in the screen's pixels.
void list(const State& state, const Stage& stage, SpriteSink& sink);

} // namespace scrollwork::game::panel
