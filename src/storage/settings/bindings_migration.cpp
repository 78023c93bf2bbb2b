#include "storage/settings/bindings_migration.hpp"

#include "platform/input/controls.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace flakfall::storage {
namespace {

using nlohmann::json;

bool lists_control(const json& controls, const char* control) {
    return controls.is_array() &&
           std::find(controls.begin(), controls.end(), control) != controls.end();
}

std::ptrdiff_t count_keys(const json& controls) {
    return std::count_if(controls.begin(), controls.end(), [](const json& control) {
        return control.is_string() && platform::device_of(control.get<platform::Control>()) ==
                                          platform::InputDevice::keyboard;
    });
}

/// Moves an action from its old default key to the new one, unless the player has rebound the
/// action or uses the new key.
void replace_default_key(json& bindings, const char* action, const char* old_key,
                         const char* new_key) {
    const auto controls = bindings.find(action);
    const bool is_taken = std::any_of(bindings.begin(), bindings.end(), [&](const json& others) {
        return lists_control(others, new_key);
    });
    if (controls != bindings.end() && lists_control(*controls, old_key) &&
        count_keys(*controls) == 1 && !is_taken) {
        std::replace(controls->begin(), controls->end(), json(old_key), json(new_key));
    }
}

/// Choosing a key in the menu leaves the action with that key alone. So right Ctrl is a leftover
/// default where it is one of the second player's several fire keys, or where an exchange of keys
/// has handed it to another action together with Enter.
void remove_leftover_ctrl(json& bindings) {
    constexpr const char* ctrl = "key:Right Ctrl";
    for (const auto& [action, controls] : bindings.items()) {
        if (lists_control(controls, ctrl) && count_keys(controls) > 1 &&
            (action == "second_fire" || lists_control(controls, "key:Return"))) {
            controls.erase(std::find(controls.begin(), controls.end(), ctrl));
        }
    }
}

} // namespace

void migrate_bindings_of_format_1(json& bindings) {
    if (!bindings.is_object()) {
        return;
    }
    replace_default_key(bindings, "precise", "key:Left Shift", "key:Q");
    replace_default_key(bindings, "second_precise", "key:Right Shift", "key:.");
    remove_leftover_ctrl(bindings);
}

} // namespace flakfall::storage
