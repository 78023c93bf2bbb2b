#pragma once

#include "app/navigator.hpp"
#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "ui/footer.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// Before a run: left and right choose the battery, and up and down the alert level.
class BatteryScreen final : public Screen {
public:
    /// Opens at `app.choice`, or else at the battery last played and its next alert level.
    BatteryScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next);

    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;
    void reload() override;
    bool is_static() const override { return true; }

private:
    const std::vector<Battery>& batteries() const { return ui_.rules().batteries; }
    career::Standing standing() const { return profile_.standing(*ui_.content); }
    const Battery& chosen() const { return batteries()[chosen_]; }
    std::size_t cards_shown() const;
    Rect card_box(std::size_t index) const;
    std::vector<ui::Shortcut> shortcuts();

    void choose_battery(std::size_t index);
    void choose_alert(int level);
    void start();

    void draw_card(DrawList& list, std::size_t index) const;
    void draw_record(DrawList& list, const Battery& battery, Rect box) const;
    void draw_description(DrawList& list) const;
    void draw_ladder(DrawList& list) const;
    void draw_rung(DrawList& list, int level) const;
    void draw_lock(DrawList& list, const Goal& goal) const;

    ui::UiContext& ui_;
    Navigator& screens_;
    Profile& profile_;
    NextGame& next_;
    std::size_t chosen_ = 0;
    std::size_t first_shown_ = 0;
    int alert_ = 0;
};

} // namespace flakfall::app
