#include "view/classic/pixel_hud.hpp"

#include "core/octagon.hpp"
#include "core/utf8.hpp"
#include "sim/classic/rounds.hpp"
#include "sim/components/turret.hpp"
#include "view/classic/pixel_art.hpp"

#include <fmt/format.h>

namespace flakfall::view {
namespace {

constexpr Vec2 ammo_size{3, 4};
constexpr int ammo_a_row = 5;
constexpr int most_ammo_drawn = 10;
constexpr std::size_t letters_a_line = 32;

void draw_stocks(const DrawContext& context, const PixelScreen& screen) {
    const World& world = context.world;
    const auto* rounds = world.mode_part<Rounds>();
    int counted = rounds != nullptr ? rounds->shots_counted : 0;
    const Color color = ink_color(context, InkRole::player);
    world.entities.each_in_order<Turret, Transform>(
        [&](Entity entity, const Turret& turret, const Transform& transform) {
            const int stock = world.entities.has<Inert>(entity) ? 0 : turret.ammo_left;
            const int shown = stock - std::clamp(counted, 0, stock);
            counted -= stock;
            for (int shot = 0; shot < std::min(shown, most_ammo_drawn); ++shot) {
                const Pixel place{4 * (shot % ammo_a_row) - 9, 4 + 5 * (shot / ammo_a_row)};
                context.list.add(Picture{.image = screen.ammo,
                                         .position = transform.position + place.point(),
                                         .size = ammo_size,
                                         .pivot = {},
                                         .tint = color});
            }
            if (stock <= turret.low_ammo) {
                write_pixels(context,
                             pixel_words(context,
                                         {stock == 0 ? "Out|of shots, in 4 letters"_t
                                                     : "Low|on shots, in 4 letters"_t},
                                         4),
                             transform.position + Vec2{1, 15}, color);
            }
        });
}

void draw_scores(const DrawContext& context, const HudNotes& notes) {
    const World& world = context.world;
    const auto* rounds = world.mode_part<Rounds>();
    const float width = world.mode().field.x;
    const Color color = ink_color(context, InkRole::enemy);
    const int turn = rounds != nullptr ? rounds->turn : 0;
    for (int player = 0; player < world.setup.players; ++player) {
        const bool playing =
            player == turn && (rounds == nullptr || rounds->phase != RoundPhase::ending);
        const std::int64_t score = playing || rounds == nullptr
                                       ? world.score
                                       : rounds->players[static_cast<std::size_t>(player)].score;
        const char* arrow = playing && world.setup.players > 1 ? (player == 0 ? "<" : ">") : "";
        write_pixels(
            context,
            player == 0 ? fmt::format("{}{}", score, arrow) : fmt::format("{}{}", arrow, score),
            {player == 0 ? 4 : width - 4, 1}, color, player == 0 ? Align::left : Align::right);
    }
    if (!notes.scored || notes.best_score > 0) {
        const text::Message best{notes.scored ? "Best {score}"_t : "Not scored"_t,
                                 {{"score", std::to_string(notes.best_score)}}};
        write_pixels(context, pixel_words(context, best, letters_a_line / 2), {width / 2, 1},
                     ink_color(context, InkRole::ground));
    }
}

void draw_siren(const DrawContext& context, const Rounds& rounds, Vec2 middle,
                const ControlsHint& hint) {
    const World& world = context.world;
    const Color color = ink_color(context, InkRole::ground);
    if (world.setup.players > 1) {
        write_pixels(context,
                     pixel_words(context, {"Player {player}"_t, {{"player", rounds.turn + 1}}},
                                 letters_a_line),
                     middle - Vec2{0, 60}, color);
    }
    write_pixels(
        context,
        pixel_words(context, {"Wave {wave}"_t, {{"wave", world.wave}}}, letters_a_line / 2),
        middle - Vec2{0, 44}, color, Align::centre, 2);
    write_pixels(
        context,
        pixel_words(context,
                    {"Points x{factor}"_t, {{"factor", entry_for(rounds.multiplier, world.wave)}}},
                    letters_a_line),
        middle - Vec2{0, 18}, ink_color(context, InkRole::enemy));
    if (world.wave == 1) {
        write_pixels(context, upper_case(hint.first), middle + Vec2{0, 30}, color);
        write_pixels(context, upper_case(hint.second), middle + Vec2{0, 42}, color);
    }
}

void draw_count(const DrawContext& context, const Rounds& rounds, Vec2 middle) {
    const World& world = context.world;
    const Color color = ink_color(context, InkRole::ground);
    const std::int64_t multiplier = entry_for(rounds.multiplier, world.wave);
    write_pixels(
        context,
        pixel_words(context, {"Wave {wave} over"_t, {{"wave", world.wave}}}, letters_a_line),
        middle - Vec2{0, 44}, color);
    const auto row = [&](text::Phrase what, int count, int points, float y) {
        write_pixels(context, pixel_words(context, {what, {{"count", count}}}, 13),
                     middle + Vec2{count < 10 ? -68.0F : -76.0F, y}, color, Align::left);
        write_pixels(context, std::to_string(multiplier * count * points), middle + Vec2{68, y},
                     ink_color(context, InkRole::enemy), Align::right);
    };
    row("{count} rockets"_t.or_one("{count} rocket"), rounds.shots_counted, rounds.shot_points,
        -20);
    row("{count} cities"_t.or_one("{count} city"), rounds.cities_counted, rounds.city_points, -6);
    if (rounds.phase != RoundPhase::rebuilding) {
        return;
    }
    const PlayerRecord& record = rounds.record();
    if (record.out || rounds.earned_city) {
        write_pixels(context,
                     pixel_words(context, {record.out ? "No city stands"_t : "A city is earned"_t},
                                 letters_a_line),
                     middle + Vec2{0, 18}, color);
    }
    if (record.bonus_banked > 0) {
        write_pixels(context,
                     pixel_words(context,
                                 {"{count} in reserve"_t, {{"count", record.bonus_banked}}},
                                 letters_a_line),
                     middle + Vec2{0, 32}, color);
    }
}

/// Draws the closing explosion in one colour, as so large an area cannot cycle colours safely.
void draw_ending(const DrawContext& context, const Rounds& rounds, Vec2 middle) {
    draw_octagon(context.list, middle, std::min(rounds.ticks, rounds.ending_radius),
                 ink_color(context, InkRole::enemy));
    if (rounds.ticks >= rounds.ending_radius && context.world.outcome == Outcome::playing) {
        // The sentence breaks at its last space, into two lines of large letters.
        const std::string words = pixel_words(context, {"All is lost"_t}, letters_a_line / 2);
        const std::size_t space = std::min(words.rfind(' '), words.size());
        const float scale = std::max(space, words.size() - space) <= 6 ? 3 : 2;
        const Color color = sky_color(context.world, context.look);
        write_pixels(context, words.substr(0, space), middle - Vec2{0, 26}, color, Align::centre,
                     scale);
        write_pixels(context, words.substr(std::min(space + 1, words.size())), middle + Vec2{0, 4},
                     color, Align::centre, scale);
    }
}

Name pixel_sound_for(const World& world, const PixelScreen& screen, const Event& event) {
    const auto* turret = world.entities.try_get<Turret>(event.entity);
    switch (event.kind) {
    case EventKind::wave_began: return screen.siren;
    case EventKind::refused: return event.refusal != Refusal::cease_fire ? screen.refused : Name{};
    case EventKind::fired:
        return turret != nullptr && event.amount == turret->low_ammo ? screen.ammo_low : Name{};
    case EventKind::counted_shot: return screen.count_shot;
    case EventKind::counted_city: return screen.count_city;
    case EventKind::earned_city: return screen.bonus_city;
    case EventKind::ending: return screen.ending;
    default: return {};
    }
}

} // namespace

void sound_pixel_screen(const World& world, Cues& cues) {
    for (const Event& event : world.events) {
        if (const Name sound = pixel_sound_for(world, *world.mode_part<PixelScreen>(), event)) {
            cues.push_back({sound});
        }
    }
}

void draw_pixel_hud(const DrawContext& context, const std::optional<HudNotes>& notes,
                    const std::optional<Vec2>& aim) {
    const PixelScreen& screen = *context.world.mode_part<PixelScreen>();
    draw_stocks(context, screen);
    if (const auto* rounds = context.world.mode_part<Rounds>(); rounds != nullptr && notes) {
        const Vec2 middle{std::floor(context.world.mode().field.x / 2),
                          std::floor(context.world.mode().field.y / 2)};
        if (rounds->phase == RoundPhase::siren) {
            draw_siren(context, *rounds, middle, notes->controls);
        } else if (rounds->phase == RoundPhase::ending) {
            draw_ending(context, *rounds, middle);
        } else if (rounds->phase >= RoundPhase::shots) {
            draw_count(context, *rounds, middle);
        }
    }
    if (notes) {
        draw_scores(context, *notes);
    }
    if (aim) {
        const Color color = sky_color(context.world, context.look);
        const auto inverse = [](std::uint8_t channel) {
            return static_cast<std::uint8_t>(~channel);
        };
        context.list.add(
            Picture{.image = screen.crosshair,
                    .position = pixel_of(*aim).point(),
                    .size = Vec2{7, 7} * std::ceil(context.look.feel.crosshair / Feel{}.crosshair),
                    .tint = {inverse(color.red), inverse(color.green), inverse(color.blue)}});
    }
}

} // namespace flakfall::view
