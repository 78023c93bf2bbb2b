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
    for (const MissionFigures& target : mission->medal_targets) {
        const bool met = meets(done, target);
        const std::string words = describe_medal_target(target, context.say, &done);
        add_medal(context.list, context.look, ++medal, place, 20, met);
        context.list.add(
            Label{words, place + Vec2{15, 0}, style, met ? colors.text : colors.muted});
        place.x += measure.width(words, style) + beside_words;
    }
}

} // namespace flakfall::view
