#pragma once

#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"

#include <vector>

namespace flakfall::app {

/// Before a run: left and right choose the battery, and up and down the alert level. Two players
/// choose a battery one after the other.
class BatteryScreen final : public PageScreen {
public:
    /// Opens at the next game's battery, or else at the one last played and its next alert level.
    BatteryScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next);

    void update(double seconds) override;
    void reload() override;

private:
    std::vector<const Battery*> batteries() const {
        return batteries_of(ui_.rules(), next_.choice.mode);
    }
    career::Standing standing() const { return profile_.standing(*ui_.content); }
    const Battery& chosen() const { return *batteries()[chosen_]; }

    void choose_battery(std::size_t index);
    void choose_alert(int level);
    void start();

    ui::Widget describe(const text::Translator& say) override;
    ui::Widget battery_row();

    Profile& profile_;
    NextGame& next_;
    std::size_t chosen_ = 0;
    std::size_t first_shown_ = 0;
    int alert_ = 0;
    bool is_for_second_ = false;
};

} // namespace flakfall::app
