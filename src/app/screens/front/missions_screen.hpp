#pragma once

#include "app/screens/menu_screen.hpp"

namespace flakfall::app {

/// The missions of one set at a time, with their medals.
class MissionsScreen final : public MenuScreen {
public:
    /// Opens at the mission last chosen, or else at the first without a medal.
    explicit MissionsScreen(AppContext& app);

    void reload() override { fill(); }

private:
    void fill();
    int medal_held(const Mission& mission) const;
    ui::MenuItem item_for(const Mission& mission, int number);
    void draw_body(DrawList& list) override;

    std::size_t set_ = 0;
};

} // namespace flakfall::app
