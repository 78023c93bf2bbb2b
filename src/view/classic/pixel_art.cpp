#include "view/classic/pixel_art.hpp"

#include "core/octagon.hpp"
#include "core/utf8.hpp"

namespace flakfall::view {
namespace {

constexpr float letter_size = 8;
constexpr int letter_count = 64;

Color round_the_table(const ColorTable& table, std::int64_t turn) {
    return table.empty() ? Color{} : table[static_cast<std::size_t>(turn) % table.size()];
}

/// The wave's palette. With dimming on, every wave uses the first palette, as a dimmed sky would
/// hide the dark inks of the bright ones.
Inks inks_of(const World& world, const Look& look) {
    const auto* screen = world.mode_part<PixelScreen>();
    if (screen == nullptr || look.accessibility.inks) {
        return screen != nullptr ? *look.accessibility.inks : Inks{};
    }
    const int turn =
        look.accessibility.dimming > 0 ? 0 : std::max(world.wave - 1, 0) / screen->waves_each;
    return {round_the_table(screen->sky, turn), round_the_table(screen->ground, turn),
            round_the_table(screen->enemy, turn), round_the_table(screen->player, turn),
            screen->cycle};
}

/// The current colour of the cycle. The sky's colour is skipped: at this slow rate it would hide a
/// blast for too long.
Color cycling_color(const World& world, const Look& look, const Inks& inks) {
    ColorTable visible;
    for (const Color color : inks.cycle) {
        if (color != inks.sky) {
            visible.push_back(color);
        }
    }
    const auto* screen = world.mode_part<PixelScreen>();
    const double rate = screen != nullptr && !look.accessibility.calm ? screen->cycle_rate : 0;
    return round_the_table(visible, static_cast<std::int64_t>(static_cast<double>(world.tick) *
                                                              rate / ticks_per_second));
}

} // namespace

float stretch_of(const World& world) {
    const auto* screen = world.mode_part<PixelScreen>();
    const Vec2 field = world.mode().field;
    return screen != nullptr ? screen->shape.x / screen->shape.y * field.y / field.x : 1;
}

Color sky_color(const World& world, const Look& look) {
    return inks_of(world, look).sky;
}

Color ink_color(const World& world, const Look& look, InkRole role) {
    const Inks inks = inks_of(world, look);
    switch (role) {
    case InkRole::player: return inks.player;
    case InkRole::enemy: return inks.enemy;
    case InkRole::ground: return inks.ground;
    default: return cycling_color(world, look, inks);
    }
}

void draw_octagon(DrawList& list, Vec2 centre, int radius, Color color) {
    const Vec2 middle = pixel_of(centre).point();
    for (int row = -radius; row <= radius && radius > 0; ++row) {
        int half = radius;
        while (octagon_length({half, row}) > radius) {
            --half;
        }
        list.add(
            Panel{{middle + Pixel{-half, row}.point(), Pixel{2 * half + 1, 1}.point()}, color});
    }
}

void write_pixels(const DrawContext& context, std::string_view text, Vec2 position, Color color,
                  Align align, float scale) {
    const float size = letter_size * scale;
    const float width = size * static_cast<float>(text.size());
    position.x -= align == Align::left ? 0 : align == Align::centre ? width / 2 : width;
    for (const char letter : text) {
        const auto cell = static_cast<float>(std::clamp(letter - ' ', 0, letter_count - 1));
        context.list.add(Picture{.image = context.world.mode_part<PixelScreen>()->letters,
                                 .position = position,
                                 .size = {size, size},
                                 .pivot = {},
                                 .tint = color,
                                 .part = {{cell / letter_count, 0}, {1.0F / letter_count, 1}}});
        position.x += size;
    }
}

std::string pixel_words(const DrawContext& context, const text::Message& message,
                        std::size_t most_letters) {
    std::string words = upper_case(context.say(message));
    const bool can_be_drawn = std::ranges::all_of(
        words, [](char letter) { return letter >= ' ' && letter < ' ' + letter_count; });
    return can_be_drawn && words.size() <= most_letters ? words
                                                        : upper_case(text::in_english(message));
}

} // namespace flakfall::view
