#pragma once

#include "draw/viewport.hpp"
#include "sim/classic/ink.hpp"
#include "sim/classic/pixel_screen.hpp"
#include "view/draw_context.hpp"

namespace flakfall::view {

inline bool has_pixel_screen(const World& world) {
    return world.mode_part<PixelScreen>() != nullptr;
}

/// The width of a field unit on screen over its height. 1 without a pixel screen.
float stretch_of(const World& world);

Color sky_color(const World& world, const Look& look);

/// A role's colour in the wave's palette. White without a pixel screen.
Color ink_color(const World& world, const Look& look, InkRole role);

inline Color ink_color(const DrawContext& context, InkRole role) {
    return ink_color(context.world, context.look, role);
}

/// Fills the pixels within an octagonal radius of a centre.
void draw_octagon(DrawList& list, Vec2 centre, int radius, Color color);

/// Writes in the pixel screen's letters. `position` is at the top of the text.
void write_pixels(const DrawContext& context, std::string_view text, Vec2 position, Color color,
                  Align align = Align::centre, float scale = 1);

/// A phrase in capitals for a pixel screen. It stays English if its translation has a letter that
/// the screen lacks, or more than `most_letters`.
std::string pixel_words(const DrawContext& context, const text::Message& message,
                        std::size_t most_letters);

} // namespace flakfall::view
