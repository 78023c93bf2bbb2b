#pragma once

#include "app/screens/menu_screen.hpp"

namespace flakfall::app {

/// A mission's idea, objective and medals, before it begins.
class BriefingScreen final : public MenuScreen {
public:
    BriefingScreen(AppContext& app, const Mission& mission);

    /// Opens a mission's briefing, unless a reload has removed the mission.
    static void open(AppContext& app, Name mission);

private:
    void draw_body(DrawList& list) override;

    std::shared_ptr<const Rules> rules_; ///< Keeps `mission_` alive across reloads.
    const Mission& mission_;
};

} // namespace flakfall::app
