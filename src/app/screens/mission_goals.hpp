#pragma once

#include "app/app_context.hpp"
#include "view/lettering.hpp"
#include "view/siege/mission_board.hpp"
#include "view/siege/mission_words.hpp"

namespace flakfall {

/// A mission's medals, and what each asks for, from `top` down. Those up to `earned` are lit.
inline void draw_goals(DrawList& list, const AppContext& app, const Mission& mission, float top,
                       int earned, const Goal* done = nullptr) {
    const Palette& colors = app.look().colors;
    add_band(list, colors, Rect::around({overlay_middle, top + 52}, {1000, 176}), colors.muted);
    int medal = 0;
    for (const Goal& goal : mission.goals) {
        const float y = top + 52 * static_cast<float>(medal++);
        const std::string text = describe_goal(goal, done) + (medal > 1 ? ", as well" : "");
        add_medal(list, app.look(), medal, {overlay_middle - 270, y}, 42, medal <= earned);
        list.add(Label{text,
                       {overlay_middle - 232, y},
                       fitted({20}, text, 560, app.measure),
                       medal <= earned ? colors.text : colors.muted});
    }
}

} // namespace flakfall
