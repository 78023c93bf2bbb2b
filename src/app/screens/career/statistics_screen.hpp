#pragma once

#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"

#include <algorithm>
#include <vector>

namespace flakfall::app {

/// The totals of every scored game.
class StatisticsScreen final : public PageScreen {
public:
    StatisticsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile)
        : PageScreen(ui, screens), profile_(profile) {}

private:
    ui::Widget describe(const text::Translator& say) override {
        const storage::Totals& all = profile_.records.scores.lifetime();
        const std::int64_t minutes = all.ticks / ticks_per_second / 60;
        const double a_shot = static_cast<double>(all.kills) /
                              static_cast<double>(std::max<std::int64_t>(all.shots, 1));
        const std::vector<ui::Figure> games{
            {say("Games"_t), say.number(all.games)},
            {say("Won"_t), say.number(all.wins)},
            {say("Time played"_t),
             say(minutes < 60 ? "{minutes} min"_t : "{hours} h {minutes} min"_t,
                 {{"hours", minutes / 60}, {"minutes", minutes % 60}})},
            {say("Power-ups"_t), say.number(all.power_ups)}};
        const std::vector<ui::Figure> shots{{say("Shots"_t), say.number(all.shots)},
                                            {say("Shot down"_t), say.number(all.kills)},
                                            {say("Kills per shot"_t), say.decimal(a_shot, 2)},
                                            {say("Best chain"_t), say.number(all.longest_chain)}};
        return ui::page(ui_, {.heading = say("Statistics"_t),
                              .subheading = ui::subheading(
                                  say("All of your scored games together"_t), colors().muted),
                              .body = ui::column(ui::figures(colors(), games, 110),
                                                 ui::figures(colors(), shots, 110), ui::spacer(24))
                                          .gap(20)
                                          .centred(),
                              .width = 1100,
                              .footer{back_button()}});
    }

    Profile& profile_;
};

} // namespace flakfall::app
