#pragma once

#include "app/screens/menu_screen.hpp"

namespace flakfall {

/// Switches the mods in the player's folder on and off. A change shows at once behind it.
class ModsScreen final : public MenuScreen {
public:
    explicit ModsScreen(AppContext& app);

    void update(double seconds) override;
    bool is_static() const override { return false; }

private:
    void fill();
    void draw_body(DrawList& list) override;

    std::vector<std::string> names_;
};

} // namespace flakfall
