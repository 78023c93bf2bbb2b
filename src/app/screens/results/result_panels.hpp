#pragma once

#include "app/screens/results/final_blow.hpp"
#include "app/screens/results/kill_tally.hpp"
#include "sim/siege/victory.hpp"

namespace flakfall::app {

// The panels that sum up a game.

void draw_blow_panel(DrawList& list, const ui::UiContext& ui, const FinalBlow& blow, Rect box);
void draw_bonus_panel(DrawList& list, const ui::UiContext& ui, const World& world,
                      const Victory& victory, Rect box);
void draw_killers_panel(DrawList& list, const ui::UiContext& ui, const std::vector<Killer>& killers,
                        Rect box);

/// The caption for a victory, such as "3 cities saved".
std::string describe_cities_saved(int cities);

} // namespace flakfall::app
