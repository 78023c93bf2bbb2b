#include "view/pixel_art.hpp"

#include "core/octagon.hpp"

namespace flakfall {
namespace {

constexpr float letter_size = 8;
constexpr int letter_count = 64;

Color round_the_table(const ColorTable& table, std::int64_t turn) {
    return table.empty() ? Color{} : table[static_cast<std::size_t>(turn) % table.size()];
}

Color for_wave(const World& world, const PixelScreen& screen, const ColorTable& table) {
    return round_the_table(table, std::max(world.wave - 1, 0) / screen.waves_each);
}

/// At this slow rate the sky's own colour would hide a blast for too long, so it is left out.
Color cycling_color(const World& world, const PixelScreen& screen) {
    ColorTable visible;
    for (const Color color : screen.cycle) {
        if (color != sky_color(world, screen)) {
            visible.push_back(color);
        }
    }
    return round_the_table(visible,
                           static_cast<std::int64_t>(static_cast<double>(world.tick) *
                                                     screen.cycle_rate / ticks_per_second));
}

} // namespace

float stretch_of(const World& world) {
    const auto* screen = world.rule<PixelScreen>();
    const Vec2 field = world.mode().field;
    return screen != nullptr ? screen->shape.x / screen->shape.y * field.y / field.x : 1;
}

Color sky_color(const World& world, const PixelScreen& screen) {
    return for_wave(world, screen, screen.sky);
}

Color ink_color(const World& world, InkRole role) {
    const auto* screen = world.rule<PixelScreen>();
    if (screen == nullptr) {
        return {};
    }
    switch (role) {
    case InkRole::player: return for_wave(world, *screen, screen->player);
    case InkRole::enemy: return for_wave(world, *screen, screen->enemy);
    case InkRole::ground: return for_wave(world, *screen, screen->ground);
    default: return cycling_color(world, *screen);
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

void write_pixels(const Stage& stage, std::string_view text, Vec2 position, Color color,
                  Align align, float scale) {
    const float size = letter_size * scale;
    const float width = size * static_cast<float>(text.size());
    position.x -= align == Align::left ? 0 : align == Align::centre ? width / 2 : width;
    for (const char letter : text) {
        const auto cell = static_cast<float>(std::clamp(letter - ' ', 0, letter_count - 1));
        stage.list.add(Picture{.image = stage.world.rule<PixelScreen>()->letters,
                               .position = position,
                               .size = {size, size},
                               .pivot = {},
                               .tint = color,
                               .part = {{cell / letter_count, 0}, {1.0F / letter_count, 1}}});
        position.x += size;
    }
}

} // namespace flakfall
