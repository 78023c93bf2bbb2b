#pragma once

#include "draw/look.hpp"

namespace flakfall::view {

constexpr TextStyle caption_style{13, false, 0.16F};
constexpr TextStyle body_style{18};
constexpr TextStyle figure_style{32, true};
constexpr TextStyle heading_style{48, true, 0.1F};

/// Breaks text at spaces, or within a word that is too long, into lines no wider than `width`.
std::vector<std::string> wrap(std::string_view text, const TextStyle& style, float width,
                              TextMeasure& measure);

/// The style, made smaller if the text would be wider than `width`.
TextStyle fitted(TextStyle style, std::string_view text, float width, TextMeasure& measure);

/// The label, in a smaller style if it would be wider than `width`.
Label fitted(Label label, float width, TextMeasure& measure);

/// Formats ticks as minutes and seconds, such as "12:34".
std::string as_clock(std::int64_t ticks);

/// Adds a label over a shadow, which keeps it readable on anything.
void add_shadowed(DrawList& list, const Palette& colors, Label label);

/// Adds a dark band that fades out at both ends, with a line above and below.
void add_band(DrawList& list, const Palette& colors, Rect rect, Color line, float opacity = 1);

/// The opacity, at `age` seconds, of something that fades in and out and lasts `life` seconds.
float presence(float age, float life);

} // namespace flakfall::view
