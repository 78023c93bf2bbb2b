#include "view/siege/mission_board.hpp"

#include "sim/siege/medals.hpp"
#include "sim/siege/objective.hpp"
#include "view/lettering.hpp"
#include "view/siege/mission_words.hpp"

namespace flakfall {

void add_medal(DrawList& list, const Look& look, int medal, Vec2 centre, float size, bool earned) {
    if (const auto place = static_cast<std::size_t>(medal) - 1; place < look.images.medals.size()) {
        list.add(Picture{.image = look.images.medals[place],
                         .position = centre,
                         .size = {size, size},
                         .tint = earned ? Color{} : look.colors.muted.faded(0.22F)});
    }
}

void draw_mission_status(const DrawContext& context) {
    const World& world = context.world;
    const Mission* mission = mission_of(world);
    if (mission == nullptr || world.outcome != Outcome::playing) {
        return;
    }
    const Palette& colors = context.look.colors;
    constexpr float right = overlay_size.x - 28;
    const bool counts_down = mission->seconds > 0;
    const std::int64_t left = to_ticks(mission->seconds) - world.tick + ticks_per_second - 1;
    add_shadowed(context.list, colors,
                 {counts_down ? "TIME LEFT" : "TIME",
                  {right, 26},
                  caption_style,
                  colors.muted,
                  Align::right});
    add_shadowed(context.list, colors,
                 {as_clock(counts_down ? left : world.tick),
                  {right, 52},
                  figure_style,
                  colors.text,
                  Align::right});
    const Goal done = achieved(world);
    int medal = 0;
    for (const Goal& goal : mission->goals) {
        const float y = 66 + 22 * static_cast<float>(++medal);
        const bool met = meets(done, goal);
        add_medal(context.list, context.look, medal, {right - 9, y}, 20, met);
        add_shadowed(context.list, colors,
                     {describe_goal(goal, &done),
                      {right - 26, y},
                      {13},
                      met ? colors.text : colors.muted,
                      Align::right});
    }
}

} // namespace flakfall
