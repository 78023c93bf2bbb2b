#pragma once

#include "platform/input/controls.hpp"

#include <array>
#include <map>
#include <vector>

namespace flakfall::storage {

/// When an action is live. Two actions may share a control unless they are live together.
enum class Occasion { always, play, silos, cards };

struct ActionType {
    std::string name; ///< The action's key in settings.json.
    text::Message label;
    Occasion occasion = Occasion::play;
    /// The default controls. None is Ctrl, Alt, Shift or a logo key: with what the other hand or
    /// the other player holds, those make the shortcuts of the browser and the system.
    std::vector<platform::Control> usual{};
};

/// Everything that can be bound, in the order of the menu.
const std::vector<ActionType>& action_types();

/// Which keys and buttons do what. Menus always answer to the arrows, Enter, Esc, and a pad's
/// directions, A and B.
class Bindings {
public:
    Bindings();

    const std::vector<platform::Control>& controls(std::string_view action) const;
    bool does(const platform::Control& control, std::string_view action) const;
    bool is_used_in_play(const platform::Control& control, std::string_view except) const;
    /// Unbinds from `action` the controls that clash with other actions. Used for an action that is
    /// newer than the saved settings.
    void give_way(const ActionType& action);
    /// The action's controls on one device.
    std::vector<platform::Control> controls(std::string_view action,
                                            platform::InputDevice device) const;

    /// Binds a control to an action, replacing its other controls on that device. An action that
    /// had this control gets the replaced ones in exchange. Returns the actions that lost the
    /// control.
    std::vector<const ActionType*> bind(const ActionType& action, const platform::Control& control);
    void set(const std::string& action, std::vector<platform::Control> controls) {
        controls_[action] = std::move(controls);
    }

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::map<std::string, std::vector<platform::Control>, std::less<>> controls_;
};

} // namespace flakfall::storage
