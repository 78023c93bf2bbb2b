#pragma once

#include "sim/world.hpp"
#include "storage/settings/settings.hpp"
#include "ui/hotkey.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// The keys and buttons of one game, as they are bound and labelled.
class ControlNames {
public:
    /// With `in_ascii` the labels are in English, for a display that can draw nothing else.
    ControlNames(const ui::UiContext& ui, const storage::Settings& settings, const World& world,
                 bool in_ascii = false)
        : ui_(ui), settings_(settings), world_(world), in_ascii_(in_ascii) {}

    /// The label of the action's first control on `device`. An action with no mouse button uses its
    /// key.
    std::string of(const std::string& action, platform::InputDevice device) const;
    /// The aiming keys, as "W A S D" or "the arrows". `prefix` is "" or "second_".
    std::string aim_keys(const std::string& prefix) const;
    std::string pause(platform::InputDevice device) const;
    /// How many turrets have a key.
    int turret_keys() const;
    /// The title of the mode's special; empty if the mode has no special.
    std::string special_title(int player = 0) const;

    text::Translator translator() const {
        return {in_ascii_ ? english_ : *ui_.look().language, world_.rules->names};
    }

private:
    const ui::UiContext& ui_;
    const storage::Settings& settings_;
    const World& world_;
    bool in_ascii_;
    text::Language english_;
};

/// Opens the list of threats to send, in free play.
constexpr ui::Hotkey send_key{"key:Tab", "pad:y"};

/// Whether nothing attacks unless the player sends it.
bool is_free_play(const World& world);

} // namespace flakfall::app
