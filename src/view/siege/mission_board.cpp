#include "view/siege/mission_board.hpp"

#include "sim/siege/medals.hpp"
#include "sim/siege/objective.hpp"
#include "view/hud/hud.hpp"
#include "view/lettering.hpp"
#include "view/siege/mission_words.hpp"

namespace flakfall::view {

void add_medal(DrawList& list, const Look& look, int medal, Vec2 centre, float size, bool earned) {
    if (const auto place = static_cast<std::size_t>(medal) - 1; place < look.images.medals.size()) {
        list.add(Picture{.image = look.images.medals[place],
                         .position = centre,
                         .size = {size, size},
                         .tint = earned ? Color{} : look.colors.muted.faded(0.22F)});
    }
}

namespace {

/// Draws only the first medal that is not met, or else the last: under the bar if a boss is in it.
void draw_next_medal(const DrawContext& context, TextMeasure& measure, const Mission& mission,
                     const MissionFigures& done) {
    const auto& targets = mission.medal_targets;
    const auto* next =
        std::find_if_not(targets.data(), &targets.back(),
                         [&](const MissionFigures& target) { return meets(done, target); });
    const float y =
        top_bar_height * (bar_words_y(context.world) < top_bar_height / 2 ? 1.5F : 0.5F);
    const Label words{describe_medal_target(*next, context.say, &done),
                      {overlay_middle + 18, y},
                      {14},
                      context.look.colors.text,
                      Align::centre};
    add_medal(context.list, context.look, static_cast<int>(next - targets.data()) + 1,
              {overlay_middle - measure.width(words.text, words.style) / 2 - 6, y}, 34, true);
    add_shadowed(context.list, context.look.colors, words);
}

} // namespace

void draw_mission_status(const DrawContext& context, TextMeasure& measure) {
    const World& world = context.world;
    const Mission* mission = mission_of(world);
    if (mission == nullptr || world.outcome != Outcome::playing) {
        return;
    }
    const Palette& colors = context.look.colors;

    const bool counts_down = mission->seconds > 0;
    const std::int64_t left = to_ticks(mission->seconds) - world.tick + ticks_per_second - 1;
    add_bar_figure(context, measure,
                   {context.say(counts_down ? "Time left"_t : "Time"_t),
                    as_clock(counts_down ? left : world.tick), overlay_size.x - hud_margin,
                    Align::right, colors.text});

    // The medal targets share the middle of the bar, in a font small enough to fit them all.
    // A rival's score may reach as far as `left_edge`.
    constexpr float left_edge = 336;
    constexpr float room = 780;
    constexpr float beside_words = 48;
    const MissionFigures done = achieved(world);
    if (context.is_cramped) {
        draw_next_medal(context, measure, *mission, done);
        return;
    }
    std::string all_words;
    for (const MissionFigures& target : mission->medal_targets) {
        all_words += describe_medal_target(target, context.say, &done);
    }
    const float medals_room = beside_words * static_cast<float>(mission->medal_targets.size());
    const TextStyle style = fitted({14}, all_words, room - medals_room, measure);
    Vec2 place{
        std::max(overlay_middle - (measure.width(all_words, style) + medals_room) / 2, left_edge) +
            24,
        bar_words_y(world)};
    int medal = 0;
    bool is_earned = true;
    for (const MissionFigures& target : mission->medal_targets) {
        const bool met = meets(done, target);
        is_earned = is_earned && met;
        const std::string words = describe_medal_target(target, context.say, &done);
        add_medal(context.list, context.look, ++medal, place, 20, is_earned);
        context.list.add(
            Label{words, place + Vec2{15, 0}, style, met ? colors.text : colors.muted});
        place.x += measure.width(words, style) + beside_words;
    }
}

} // namespace flakfall::view
