#pragma once

#include "storage/settings/settings.hpp"
#include "ui/devices.hpp"

namespace flakfall::app {

/// Whether an event is a fresh press of one of the controls that are bound to an action.
inline bool is_action(const storage::Settings& settings, const platform::WindowEvent& event,
                      std::string_view action) {
    const std::optional<ui::Press> press = ui::press_in(event);
    return press && settings.bindings.does(press->control, action);
}

} // namespace flakfall::app
