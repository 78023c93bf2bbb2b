#pragma once

#include "storage/settings/settings.hpp"
#include "ui/hotkey.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// The keys and buttons of one game, as they are bound and labelled.
class ControlNames {
public:
    ControlNames(const ui::UiContext& ui, const storage::Settings& settings, const World& world)
        : ui_(ui), settings_(settings), world_(world) {}

    /// The label of the action's first control on `device`. An action with no mouse button uses its
    /// key.
    std::string of(const std::string& action, platform::InputDevice device) const;
    /// The aiming keys, as "W A S D" or "the arrows". `prefix` is "" or "second_".
    std::string aim_keys(const std::string& prefix) const;
    std::string pause(platform::InputDevice device) const;
    /// How many turrets have a key.
    int turret_keys() const;
    /// The title of the mode's special; empty if the mode has no special.
    std::string special_title() const;

private:
    const ui::UiContext& ui_;
    const storage::Settings& settings_;
    const World& world_;
};

/// Opens the list of threats to send, in free play.
constexpr ui::Hotkey send_key{"key:Tab", "pad:y"};

/// Whether nothing attacks unless the player sends it.
bool is_free_play(const World& world);

} // namespace flakfall::app
