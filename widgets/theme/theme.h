#pragma once

#include <QColor>

class QLabel;

namespace scrollwork {

enum class Theme { Dark, Light };

struct ThemeColours {
    QColor frame; ///< Menu bar, tool bar and the gaps between panels.
    QColor panel;
    QColor field; ///< Lists and text fields.
    QColor button;
    QColor line;
    QColor text;
    QColor secondaryText;
    QColor accent;
    QColor onAccent;
    QColor canvasBackground; ///< Around the level.
    QColor emptyCell;        ///< This and emptyCell2 are the chequerboard behind empty cells.
    QColor emptyCell2;
    QColor warning;
    QColor error;
};

const ThemeColours& themeColours();

/// For marks over a level, whose art is the same in both themes.
namespace markColour {
inline constexpr QColor outline{255, 255, 255};
inline constexpr QColor shadow{0, 0, 0, 170};
inline constexpr QColor selection{80, 170, 255};
inline constexpr QColor highlight{255, 200, 60};
inline constexpr QColor danger{255, 84, 84};
inline constexpr QColor good{90, 225, 130};
} // namespace markColour

inline QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

Theme savedTheme();
/// Gives the whole application Scrollwork's look, and remembers the choice.
void applyTheme(Theme theme = savedTheme());

/// A word-wrapped plain-text label in the secondary colour, for hints and empty panels.
QLabel* hintLabel(const QString& text = {});

} // namespace scrollwork
