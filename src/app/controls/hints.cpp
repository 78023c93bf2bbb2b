#include "app/controls/hints.hpp"

#include "app/controls/control_names.hpp"
#include "sim/components/three_buttons.hpp"
#include "sim/components/turret.hpp"
#include "sim/siege/battery.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall::app {
namespace {

std::string as_one_line(std::vector<std::string> sentences) {
    std::erase(sentences, "");
    return fmt::format("{}", fmt::join(sentences, "   ·   "));
}

std::string special_hint(const ControlNames& names, const std::string& action,
                         platform::InputDevice device) {
    return names.special_title().empty()
               ? ""
               : fmt::format("{}: {}", names.special_title(), names.of(action, device));
}

view::ControlsHint hint_for_silos(const ControlNames& names, platform::InputDevice device,
                                  bool one_button) {
    const platform::InputDevice buttons =
        device == platform::InputDevice::pad ? device : platform::InputDevice::keyboard;
    const auto with_silos = [&](const char* sentence) {
        return fmt::format(fmt::runtime(sentence), names.of("silo_1", buttons),
                           names.of("silo_2", buttons), names.of("silo_3", buttons));
    };
    if (device == platform::InputDevice::mouse) {
        return {one_button ? "Fire with any mouse button" : "Fire with the mouse buttons",
                with_silos("or {}, {} and {}")};
    }
    return {device == platform::InputDevice::pad
                ? "Aim with a stick"
                : fmt::format("Aim with {}", names.aim_keys("second_")),
            with_silos("Fire with {}, {} and {}")};
}

std::string hint_for_player(const ControlNames& names, const char* who,
                            platform::InputDevice device, const std::string& prefix) {
    const std::string fire = names.of(prefix + "fire", device);
    return as_one_line(
        {who,
         device == platform::InputDevice::mouse ? "Aim and fire with the mouse"
         : device == platform::InputDevice::pad
             ? fmt::format("Aim with a stick, and fire with {}", fire)
             : fmt::format("Aim with {}, and fire with {}", names.aim_keys(prefix), fire),
         special_hint(names, prefix + "special", device)});
}

view::ControlsHint hint_for_two(const ControlNames& names, std::size_t pads) {
    return {hint_for_player(names, "Player 1, left",
                            pads > 1 ? platform::InputDevice::pad : platform::InputDevice::mouse,
                            ""),
            hint_for_player(names, "Player 2, right",
                            pads > 0 ? platform::InputDevice::pad : platform::InputDevice::keyboard,
                            pads > 0 ? "" : "second_")};
}

view::ControlsHint hint_for_free_play(const ui::UiContext& ui, const ControlNames& names) {
    return {
        fmt::format("Practise here, with nothing to lose. Press {} to send in a threat.",
                    send_key.label(ui)),
        ui.devices.last_used() == platform::InputDevice::pad
            ? "Any threat or boss can be sent, as often as you like."
            : fmt::format(
                  "{} opens the inspector, where you can spawn anything and change its numbers.",
                  names.of("inspector", platform::InputDevice::keyboard))};
}

std::string advice_without_battery(const ControlNames& names, platform::InputDevice device) {
    const std::string fire = names.of("fire", device);
    return device == platform::InputDevice::mouse
               ? "Click ahead of a missile, and let it fly into the blast"
           : device == platform::InputDevice::pad
               ? fmt::format("Aim ahead of a missile with a stick, and fire with {}", fire)
               : fmt::format("Aim ahead of a missile with {} or the mouse, and fire with {}",
                             names.aim_keys(""), fire);
}

std::string aim_and_fire(const ControlNames& names, platform::InputDevice device) {
    return as_one_line({device == platform::InputDevice::mouse ? ""
                        : device == platform::InputDevice::pad
                            ? "Aim: Either stick"
                            : fmt::format("Aim: {}", names.aim_keys("")),
                        fmt::format("Fire: {}", names.of("fire", device))});
}

/// The hint for one player. Each battery is aimed differently, so the battery's text is the advice.
view::ControlsHint hint_for_one(const ControlNames& names, const World& world,
                                platform::InputDevice device) {
    bool repeats = false;
    world.entities.each<Turret>(
        [&](const Turret& turret) { repeats = repeats || turret.repeat > 0; });
    const Battery* battery = battery_of(*world.rules, world.setup);
    const std::string advice{battery != nullptr ? world.rules->names.spell(battery->text) : ""};
    return {advice.empty() ? advice_without_battery(names, device) : advice,
            as_one_line({advice.empty() ? "" : aim_and_fire(names, device),
                         repeats ? "Hold to keep firing" : "The lit turret fires",
                         special_hint(names, "special", device),
                         fmt::format("Pause: {}", names.pause(device))}),
            device == platform::InputDevice::mouse};
}

} // namespace

view::ControlsHint controls_hint(const ui::UiContext& ui, const storage::Settings& settings,
                                 const World& world) {
    const ControlNames names{ui, settings, world};
    const platform::InputDevice device = ui.devices.last_used();
    return is_free_play(world) ? hint_for_free_play(ui, names)
           : world.sides() > 1 ? hint_for_two(names, ui.devices.sticks().size())
           : world.mode_part<ThreeButtons>() != nullptr
               ? hint_for_silos(names, device, settings.one_button)
               : hint_for_one(names, world, device);
}

} // namespace flakfall::app
