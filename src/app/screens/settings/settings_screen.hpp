#pragma once

#include "app/screens/menu_screen.hpp"

namespace flakfall::app {

/// The settings, a tab at a time. Each change is saved and applied at once.
class SettingsScreen final : public MenuScreen {
public:
    explicit SettingsScreen(AppContext& app);

private:
    void fill();

    std::size_t page_ = 0;
};

} // namespace flakfall::app
