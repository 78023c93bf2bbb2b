#pragma once

#include "app/profile.hpp"
#include "app/screens/menu_screen.hpp"
#include "ui/figures.hpp"

#include <fmt/format.h>

namespace flakfall::app {

/// The totals of every scored game.
class StatisticsScreen final : public MenuScreen {
public:
    StatisticsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile)
        : MenuScreen(ui, screens, "STATISTICS", {}), profile_(profile) {
        menu_.replace({}, {back_item()});
    }

private:
    void draw_body(DrawList& list) override {
        ui::draw_subheading(list, ui_, "All of your scored games together", colors().muted);
        const storage::Totals& all = profile_.records.scores.lifetime();
        const std::int64_t minutes = all.ticks / ticks_per_second / 60;
        const double a_shot = static_cast<double>(all.kills) /
                              static_cast<double>(std::max<std::int64_t>(all.shots, 1));
        ui::draw_figures(
            list, ui_, Rect::around({overlay_middle, 250}, {1100, 110}),
            {{"GAMES", view::with_commas(all.games)},
             {"WON", view::with_commas(all.wins)},
             {"TIME PLAYED", minutes < 60 ? fmt::format("{} min", minutes)
                                          : fmt::format("{} h {} min", minutes / 60, minutes % 60)},
             {"POWER-UPS", view::with_commas(all.power_ups)}});
        ui::draw_figures(list, ui_, Rect::around({overlay_middle, 380}, {1100, 110}),
                         {{"SHOTS", view::with_commas(all.shots)},
                          {"SHOT DOWN", view::with_commas(all.kills)},
                          {"KILLS PER SHOT", fmt::format("{:.2f}", a_shot)},
                          {"BEST CHAIN", view::with_commas(all.longest_chain)}});
    }

    Profile& profile_;
};

} // namespace flakfall::app
