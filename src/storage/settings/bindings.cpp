#include "storage/settings/bindings.hpp"

#include "core/expect.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall::storage {
namespace {

bool can_clash(const ActionType& a, const ActionType& b) {
    return a.name != b.name && (a.occasion == b.occasion || a.occasion == Occasion::always ||
                                b.occasion == Occasion::always);
}

std::vector<ActionType> list_action_types() {
    std::vector<ActionType> types;
    types = {
        {"fire",
         {"Fire|to shoot"_t},
         Occasion::play,
         {"mouse:left", "key:Space", "pad:a", "pad:righttrigger"}},
        {"special",
         {"Special"_t},
         Occasion::play,
         {"mouse:right", "key:E", "pad:x", "pad:rightshoulder"}},
        {"aim_up", {"Aim up"_t}, Occasion::play, {"key:W", "pad:dpup"}},
        {"aim_left", {"Aim left"_t}, Occasion::play, {"key:A", "pad:dpleft"}},
        {"aim_down", {"Aim down"_t}, Occasion::play, {"key:S", "pad:dpdown"}},
        {"aim_right", {"Aim right"_t}, Occasion::play, {"key:D", "pad:dpright"}},
        {"precise", {"Precise aim"_t}, Occasion::play, {"key:Q", "pad:lefttrigger"}},
        {"pause", {"Pause"_t}, Occasion::always, {"key:P", "mouse:back", "pad:start"}},
        {"second_fire", {"Second keys: fire"_t}, Occasion::play, {"key:Return"}},
        {"second_special", {"Second keys: special"_t}, Occasion::play, {"key:/"}},
        {"second_aim_up", {"Second keys: up"_t}, Occasion::play, {"key:Up"}},
        {"second_aim_left", {"Second keys: left"_t}, Occasion::play, {"key:Left"}},
        {"second_aim_down", {"Second keys: down"_t}, Occasion::play, {"key:Down"}},
        {"second_aim_right", {"Second keys: right"_t}, Occasion::play, {"key:Right"}},
        {"second_precise", {"Second keys: precise"_t}, Occasion::play, {"key:."}},
        {"silo_1", {"Classic: left silo"_t}, Occasion::silos, {"mouse:left", "key:A", "pad:x"}},
        {"silo_2", {"Classic: middle silo"_t}, Occasion::silos, {"mouse:middle", "key:S", "pad:a"}},
        {"silo_3", {"Classic: right silo"_t}, Occasion::silos, {"mouse:right", "key:D", "pad:b"}},
        {"decline", {"Skip the cards"_t}, Occasion::cards, {"key:N", "pad:y"}},
        {"fullscreen", {"Fullscreen"_t}, Occasion::always, {"key:F11"}},
        {"inspector", {"Inspector"_t}, Occasion::always, {"key:F3"}}};
    for (int number = 1; number <= 9; ++number) {
        const text::Message label{"Turret {number}"_t, {{"number", number}}};
        types.push_back({fmt::format("turret_{}", number),
                         label,
                         Occasion::play,
                         {fmt::format("key:{}", number), fmt::format("key:Keypad {}", number)}});
    }
    return types;
}

} // namespace

const std::vector<ActionType>& action_types() {
    static const std::vector<ActionType> all = list_action_types();
    return all;
}

Bindings::Bindings() {
    for (const ActionType& action : action_types()) {
        set(action.name, action.usual);
    }
}

const std::vector<platform::Control>& Bindings::controls(std::string_view action) const {
    const auto found = controls_.find(action);
    expect(found != controls_.end(), "there is no such action");
    return found->second;
}

bool Bindings::does(const platform::Control& control, std::string_view action) const {
    return std::ranges::count(controls(action), control) > 0;
}

std::vector<platform::Control> Bindings::controls(std::string_view action,
                                                  platform::InputDevice device) const {
    std::vector<platform::Control> found = controls(action);
    std::erase_if(found, [&](const platform::Control& control) {
        return platform::device_of(control) != device;
    });
    return found;
}

bool Bindings::is_used_in_play(const platform::Control& control, std::string_view except) const {
    return std::ranges::any_of(action_types(), [&](const ActionType& action) {
        return action.occasion != Occasion::silos && action.name != except &&
               does(control, action.name);
    });
}

void Bindings::give_way(const ActionType& action) {
    std::erase_if(controls_[action.name], [&](const platform::Control& control) {
        return std::ranges::any_of(action_types(), [&](const ActionType& other) {
            return can_clash(action, other) && does(control, other.name);
        });
    });
}

std::vector<const ActionType*> Bindings::bind(const ActionType& action,
                                              const platform::Control& control) {
    std::vector<const ActionType*> losers;
    std::vector<platform::Control> freed = controls(action.name, platform::device_of(control));
    std::erase(freed, control);
    for (const ActionType& other : action_types()) {
        if (!can_clash(action, other) || std::erase(controls_[other.name], control) == 0) {
            continue;
        }
        losers.push_back(&other);
        if (other.occasion == action.occasion) {
            std::ranges::copy(freed, std::back_inserter(controls_[other.name]));
        }
    }
    std::vector<platform::Control>& own = controls_[action.name];
    std::erase_if(own, [&](const platform::Control& held) {
        return platform::device_of(held) == platform::device_of(control);
    });
    own.push_back(control);
    return losers;
}

} // namespace flakfall::storage
