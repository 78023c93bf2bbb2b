#include "app/controls/control_names.hpp"

#include "sim/components/defeat.hpp"
#include "sim/components/downpour.hpp"
#include "sim/components/special.hpp"
#include "sim/components/turret.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall::app {

std::string ControlNames::of(const std::string& action, platform::InputDevice device) const {
    const std::vector<platform::Control> controls = settings_.bindings.controls(action, device);
    if (controls.empty()) {
        return device == platform::InputDevice::mouse ? of(action, platform::InputDevice::keyboard)
                                                      : translator()("(not set)"_t);
    }
    // If the display cannot draw a key's label, use the key's name on a US keyboard.
    const std::string text = translator()(ui_.devices.label(controls.front()));
    const bool ascii = std::ranges::all_of(
        text, [](char letter) { return static_cast<unsigned char>(letter) < 128; });
    return in_ascii_ && !ascii ? platform::plain_label_of(controls.front()) : text;
}

std::string ControlNames::aim_keys(const std::string& prefix) const {
    std::vector<std::string> keys;
    bool are_arrows = true;
    for (const auto& [way, arrow] : {std::pair{"aim_up", "key:Up"},
                                     {"aim_left", "key:Left"},
                                     {"aim_down", "key:Down"},
                                     {"aim_right", "key:Right"}}) {
        keys.push_back(of(prefix + way, platform::InputDevice::keyboard));
        are_arrows = are_arrows && settings_.bindings.does(arrow, prefix + way);
    }
    return are_arrows ? translator()("the arrows"_t) : fmt::format("{}", fmt::join(keys, " "));
}

std::string ControlNames::pause(platform::InputDevice device) const {
    return device == platform::InputDevice::pad ? of("pause", device)
                                                : translator()(ui_.devices.label("key:Escape"));
}

int ControlNames::turret_keys() const {
    constexpr int most_keys = 9;
    return std::min(world_.entities.count<Turret>(), most_keys);
}

std::string ControlNames::special_title(int player) const {
    const auto* special = world_.mode_part<Special>();
    return special != nullptr ? translator()(special->title_for(player)) : "";
}

bool is_free_play(const World& world) {
    return !world.play_state().counts_waves && world.mode_part<Defeat>() == nullptr &&
           world.mode_part<Downpour>() == nullptr && !world.setup.mission;
}

} // namespace flakfall::app
