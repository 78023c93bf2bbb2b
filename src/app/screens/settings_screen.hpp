#pragma once

#include "app/screens/menu_screen.hpp"

namespace flakfall {

/// The settings, a page at a time. Each change is saved and applied at once.
class SettingsScreen final : public MenuScreen {
public:
    explicit SettingsScreen(AppContext& app);

private:
    void fill();
    MenuItem item_for(const Field& field, int step);
    MenuItem palette_item();

    std::size_t page_ = 0;
};

} // namespace flakfall
