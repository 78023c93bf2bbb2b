#include "app/controls/control_names.hpp"

#include "sim/components/defeat.hpp"
#include "sim/components/downpour.hpp"
#include "sim/components/special.hpp"
#include "sim/components/turret.hpp"
#include "view/scene.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall::app {

std::string ControlNames::of(const std::string& action, platform::InputDevice device) const {
    const std::vector<platform::Control> controls = settings_.bindings.controls(action, device);
    if (controls.empty()) {
        return device == platform::InputDevice::mouse ? of(action, platform::InputDevice::keyboard)
                                                      : "(not set)";
    }
    // If the display cannot draw a key's label, use the key's name on a US keyboard.
    const std::string text = ui_.devices.label(controls.front());
    const bool ascii = std::ranges::all_of(
        text, [](char letter) { return static_cast<unsigned char>(letter) < 128; });
    return view::has_only_ascii_letters(world_) && !ascii
               ? platform::plain_label_of(controls.front())
               : text;
}

std::string ControlNames::aim_keys(const std::string& prefix) const {
    std::vector<std::string> keys;
    for (const char* way : {"aim_up", "aim_left", "aim_down", "aim_right"}) {
        keys.push_back(of(prefix + way, platform::InputDevice::keyboard));
    }
    const std::string text = fmt::format("{}", fmt::join(keys, " "));
    return text == "Up Left Down Right" ? "the arrows" : text;
}

std::string ControlNames::pause(platform::InputDevice device) const {
    return device == platform::InputDevice::pad ? of("pause", device)
                                                : ui_.devices.label(ui::back_key.key);
}

int ControlNames::turret_keys() const {
    constexpr int most_keys = 9;
    return std::min(world_.entities.count<Turret>(), most_keys);
}

std::string ControlNames::special_title() const {
    const auto* special = world_.mode_part<Special>();
    return special == nullptr ? ""
           : special->title   ? std::string{world_.rules->names.spell(special->title)}
                              : "Special";
}

bool is_free_play(const World& world) {
    return !world.play_state().counts_waves && world.mode_part<Defeat>() == nullptr &&
           world.mode_part<Downpour>() == nullptr && !world.setup.mission;
}

} // namespace flakfall::app
