/* Prints the palette indices of a level's first layer, going only by docs/gba.md and the records' neighbours. */
#include "level1_level.h"

#include <stdio.h>

static int pixelOf(const SwHalfScreen* screen, int x, int y) {
    const int metatile = level1_level_layer1MetaMap[screen->map + y / 16 * 15 + x / 16];
    const int entry = level1_level_layer1MetaTiles[4 * metatile + y / 8 % 2 * 2 + x / 8 % 2];
    const int column = entry & 0x400 ? 7 - x % 8 : x % 8;
    const int row = entry & 0x800 ? 7 - y % 8 : y % 8;
    return ((const unsigned char*)level1_levelTiles)[(entry & 0x3FF) * 64 + row * 8 + column];
}

int main(void) {
    const SwHalfScreen* screens = level1_level_layer1Screens;
    for (const SwHalfScreen* first = screens;; first = screens + first->down) {
        for (int y = 0; y < 80; ++y)
            for (const SwHalfScreen* screen = first;; screen = screens + screen->right) {
                for (int x = 0; x < 240; ++x)
                    putchar(pixelOf(screen, x, y));
                if (screen->lock & 2)
                    break;
            }
        if (first->lock & 8)
            return 0;
    }
}
