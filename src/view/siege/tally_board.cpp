#include "view/siege/tally_board.hpp"

#include "core/utf8.hpp"
#include "sim/siege/waves.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall::view {
namespace {

// When each line's counting begins and ends, as shares of the break between waves.
constexpr Vec2 shots_span{0.12F, 0.36F};
constexpr Vec2 cities_span{0.4F, 0.68F};
constexpr int ticks_a_click = 3;
constexpr float name_room = 210;

int part_of(int count, Vec2 span, float share) {
    return static_cast<int>(
        std::ceil(static_cast<float>(count) * clamp01((share - span.x) / (span.y - span.x))));
}

void draw_row(const DrawContext& context, TextMeasure& measure, float y, text::Phrase what,
              int count, std::int64_t each, float opacity) {
    const Palette& colors = context.look.colors;
    const float middle = overlay_size.x / 2;
    context.list.add(
        fitted({context.say(what), {middle - 230, y}, {20}, colors.text.faded(opacity)}, name_room,
               measure));
    context.list.add(
        Label{context.is_cramped ? "" : fmt::format("{} × {}", count, context.say.number(each)),
              {middle + 100, y},
              {20},
              colors.muted.faded(opacity),
              Align::right});
    context.list.add(Label{context.say.number(count * each),
                           {middle + 230, y},
                           {22, true},
                           colors.reward.faded(opacity),
                           Align::right});
}

} // namespace

std::optional<Tally> counted_so_far(const World& world, int ticks_ago) {
    const auto* waves = world.mode_part<Waves>();
    const auto* tally = world.mode_part<Tally>();
    if (waves == nullptr || tally == nullptr || waves->phase != WavePhase::tally) {
        return std::nullopt;
    }
    const float share =
        to_seconds(waves->ticks - ticks_ago) / std::max(waves->break_seconds, tick_seconds);
    Tally counted = *tally;
    counted.shots = part_of(tally->shots, shots_span, share);
    counted.cities = part_of(tally->cities, cities_span, share);
    return counted;
}

void sound_tally(const World& world, const Look& look, Cues& cues) {
    const std::optional<Tally> now = counted_so_far(world);
    if (!now) {
        return;
    }
    if (world.tick % ticks_a_click == 0 &&
        now->shots > counted_so_far(world, ticks_a_click)->shots) {
        cues.push_back({look.sounds.tally_shot});
    }
    if (now->cities > counted_so_far(world, 1)->cities) {
        constexpr std::array scale{0, 3, 5, 7, 10, 12};
        const auto step = std::min(static_cast<std::size_t>(now->cities), scale.size()) - 1;
        cues.push_back({.sound = look.sounds.tally_city, .semitones = scale[step]});
    }
}

void draw_tally(const DrawContext& context, TextMeasure& measure) {
    const std::optional<Tally> tally = counted_so_far(context.world);
    if (!tally) {
        return;
    }
    const Waves& waves = *context.world.mode_part<Waves>();
    const Palette& colors = context.look.colors;
    const float opacity = presence(to_seconds(waves.ticks), waves.break_seconds);
    const float middle = overlay_size.x / 2;
    const std::int64_t scrap = tally->scrap_won + std::int64_t{tally->cities} * tally->city_scrap;
    const bool pays_scrap = tally->city_scrap > 0 || scrap > 0;
    add_band(context.list, colors, {{middle - 420, 185}, {840, pays_scrap ? 266.0F : 230.0F}},
             colors.accent, opacity);
    if (pays_scrap) {
        context.list.add(fitted({upper_case(context.say("Scrap"_t)),
                                 {middle - 230, 416},
                                 {20, true, 0.1F},
                                 colors.text.faded(opacity)},
                                name_room, measure));
        context.list.add(Label{'+' + context.say.number(scrap),
                               {middle + 200, 416},
                               {24, true},
                               colors.reward.faded(opacity),
                               Align::right});
        context.list.add(Picture{.image = context.look.images.scrap,
                                 .position = {middle + 219, 416},
                                 .size = {24, 24},
                                 .tint = Color{}.faded(opacity)});
    }
    context.list.add(
        fitted({upper_case(context.say("Wave {wave} cleared"_t, {{"wave", context.world.wave}})),
                {middle, 228},
                {34, true, 0.1F},
                colors.text.faded(opacity),
                Align::centre},
               640, measure));
    draw_row(context, measure, 285, "Shots left"_t, tally->shots, tally->shot_points, opacity);
    draw_row(context, measure, 320, "Cities standing"_t, tally->cities, tally->each_city, opacity);
    context.list.add(Panel{{{middle - 230, 346}, {460, 1}}, colors.muted.faded(opacity / 2)});
    context.list.add(fitted({upper_case(context.say("Bonus"_t)),
                             {middle - 230, 376},
                             {20, true, 0.1F},
                             colors.text.faded(opacity)},
                            name_room, measure));
    context.list.add(Label{'+' + context.say.number(tally->bonus()),
                           {middle + 230, 376},
                           {28, true},
                           colors.reward.faded(opacity),
                           Align::right});
}

} // namespace flakfall::view
