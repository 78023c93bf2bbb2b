#pragma once

#include "app/ui/menu.hpp"

namespace flakfall {

/// Switches the mods in the player's folder on and off. A change shows at once behind it.
class ModsScreen final : public Screen {
public:
    explicit ModsScreen(Shell& shell);

    void handle(const WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;

private:
    std::vector<MenuItem> items() const;

    Shell& shell_;
    std::vector<std::string> names_;
    Menu menu_;
};

} // namespace flakfall
