#pragma once

#include "core/art/palette_edits.h"

#include <QWidget>

class QSpinBox;

namespace scrollwork {

class ChannelSlider;

/// Red, green and blue in the target's own levels, and hue, saturation and value.
class ColourSliders : public QWidget {
    Q_OBJECT

public:
    ColourSliders();

    void setColour(Rgb colour, Target target);
    /// Ends a drag without emitting finished().
    void cancelDrag();

signals:
    /// `change` shifts a colour by the slider's total movement in this drag, so apply it to the colours from before the
    /// drag. A key press or a wheel step counts as a whole drag.
    void adjusted(const scrollwork::Recolouring& change);
    void finished();

private:
    enum Channel { Red, Green, Blue, Hue, Saturation, Value, ChannelCount };
    using Levels = std::array<int, ChannelCount>;

    int highest(int channel) const;
    Levels levelsOf(Rgb colour) const;
    /// Uses the RGB or the HSV levels, whichever `channel` belongs to.
    Rgb colourOf(const Levels& levels, int channel) const;
    void adjust(int channel, int level);

    std::array<ChannelSlider*, ChannelCount> m_sliders{};
    std::array<QSpinBox*, ChannelCount> m_numbers{};
    Target m_target = Target::Free;
    Levels m_levels{};
    std::optional<Levels> m_beforeDrag;
};

/// Like `mixed`, but the short way round the colour wheel, which keeps a ramp's middle from going grey.
Rgb mixedByHue(Rgb from, Rgb to, double along);

Rgb rgbOfColour(const QColor& colour);

} // namespace scrollwork
