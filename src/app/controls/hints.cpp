#include "app/controls/hints.hpp"

#include "app/controls/control_names.hpp"
#include "sim/components/three_buttons.hpp"
#include "sim/components/turret.hpp"
#include "sim/siege/battery.hpp"
#include "ui/widgets/buttons.hpp"
#include "view/scene.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall::app {
namespace {

std::string as_one_line(std::vector<std::string> sentences) {
    std::erase(sentences, "");
    return fmt::format("{}", fmt::join(sentences, "   ·   "));
}

std::string special_hint(const ControlNames& names, const std::string& action,
                         platform::InputDevice device, int player = 0) {
    return names.special_title().empty()
               ? ""
               : names.translator()("{action}: {control}"_t,
                                    {{"action", names.special_title(player)},
                                     {"control", names.of(action, device)}});
}

view::ControlsHint hint_for_silos(const ControlNames& names, platform::InputDevice device,
                                  bool one_button) {
    const text::Translator say = names.translator();
    const platform::InputDevice buttons =
        device == platform::InputDevice::pad ? device : platform::InputDevice::keyboard;
    const text::Arguments silos{{"left", names.of("silo_1", buttons)},
                                {"middle", names.of("silo_2", buttons)},
                                {"right", names.of("silo_3", buttons)}};
    if (device == platform::InputDevice::mouse) {
        return {say(one_button ? "Fire with any mouse button"_t : "Fire with the mouse buttons"_t),
                say("Or fire with {left}, {middle} and {right}"_t, silos)};
    }
    return {say(device == platform::InputDevice::pad ? "Aim with a stick"_t : "Aim with {keys}"_t,
                {{"keys", names.aim_keys("second_")}}),
            say("Fire with {left}, {middle} and {right}"_t, silos)};
}

std::string hint_for_player(const ControlNames& names, int player, platform::InputDevice device,
                            const std::string& prefix) {
    const text::Translator say = names.translator();
    return as_one_line(
        {say(player == 0 ? "Player 1, left"_t : "Player 2, right"_t),
         say(device == platform::InputDevice::mouse ? "Aim and fire with the mouse"_t
             : device == platform::InputDevice::pad ? "Aim with a stick, and fire with {fire}"_t
                                                    : "Aim with {keys}, and fire with {fire}"_t,
             {{"keys", names.aim_keys(prefix)}, {"fire", names.of(prefix + "fire", device)}}),
         special_hint(names, prefix + "special", device, player)});
}

view::ControlsHint hint_for_two(const ControlNames& names, std::size_t pads) {
    return {hint_for_player(
                names, 0, pads > 1 ? platform::InputDevice::pad : platform::InputDevice::mouse, ""),
            hint_for_player(names, 1,
                            pads > 0 ? platform::InputDevice::pad : platform::InputDevice::keyboard,
                            pads > 0 ? "" : "second_")};
}

view::ControlsHint hint_for_free_play(const ui::UiContext& ui, const ControlNames& names) {
    const text::Translator say = names.translator();
    return {
        say("Practise here, with nothing to lose. Press {control} to send in a threat or go to a place."_t,
            {{"control", ui::label_of(ui, send_key)}}),
        say(ui.devices.last_used() == platform::InputDevice::pad
                ? "Any threat or boss can be sent, as often as you like."_t
                : "{control} opens the inspector, where you can spawn anything and change its numbers."_t,
            {{"control", names.of("inspector", platform::InputDevice::keyboard)}})};
}

/// The hint for one player. Each battery is aimed differently, so the battery's text is the advice.
view::ControlsHint hint_for_one(const ControlNames& names, const World& world,
                                platform::InputDevice device) {
    const text::Translator say = names.translator();
    const bool by_mouse = device == platform::InputDevice::mouse;
    const bool by_pad = device == platform::InputDevice::pad;
    const text::Arguments controls{{"keys", names.aim_keys("")},
                                   {"fire", names.of("fire", device)},
                                   {"pause", names.pause(device)}};
    bool is_held = false; // Only a ray is meant to be held: other guns would soon be empty.
    world.entities.each<Turret>([&](const Turret& turret) {
        is_held = is_held || (turret.repeat > 0 && turret.pulses > 1);
    });
    const Battery* battery = battery_of(*world.rules, world.setup);
    const bool has_advice = battery != nullptr && battery->text;
    return {
        has_advice
            ? say(battery->text)
            : say(by_mouse ? "Click ahead of a missile, and let it fly into the blast"_t
                  : by_pad
                      ? "Aim ahead of a missile with a stick, and fire with {fire}"_t
                      : "Aim ahead of a missile with {keys} or the mouse, and fire with {fire}"_t,
                  controls),
        as_one_line({has_advice && !by_mouse
                         ? say(by_pad ? "Aim: Either stick"_t : "Aim: {keys}"_t, controls)
                         : "",
                     has_advice ? say("Fire: {fire}"_t, controls) : "",
                     say(is_held ? "Hold to keep firing"_t : "Shots are few: make each count"_t),
                     special_hint(names, "special", device), say("Pause: {pause}"_t, controls)}),
        by_mouse};
}

view::ControlsHint hint_for_fingers(const ControlNames& names, const World& world) {
    const text::Translator say = names.translator();
    if (is_free_play(world)) {
        return {say("Practise here, with nothing to lose."_t),
                say("The pause menu sends in threats, and goes to other places."_t)};
    }
    if (world.mode_part<ThreeButtons>() != nullptr) {
        return {say("Tap to fire"_t), say("The nearest silo fires"_t)};
    }
    const Battery* battery = battery_of(*world.rules, world.setup);
    return {
        world.sides() > 1 ? say("Each player taps in their own half of the sky."_t)
        : battery != nullptr && battery->text
            ? say(battery->text)
            : say("Tap ahead of a missile, and let it fly into the blast"_t),
        as_one_line({say("Tap to fire"_t), names.special_title().empty()
                                               ? ""
                                               : say("{action}: {control}"_t,
                                                     {{"action", names.special_title()},
                                                      {"control", say("The round button"_t)}})})};
}

} // namespace

view::ControlsHint controls_hint(const ui::UiContext& ui, const storage::Settings& settings,
                                 const World& world) {
    const ControlNames names{ui, settings, world, view::has_only_ascii_letters(world)};
    const platform::InputDevice device = ui.devices.last_used();
    return ui.uses_fingers()     ? hint_for_fingers(names, world)
           : is_free_play(world) ? hint_for_free_play(ui, names)
           : world.sides() > 1   ? hint_for_two(names, ui.devices.sticks().size())
           : world.mode_part<ThreeButtons>() != nullptr
               ? hint_for_silos(names, device, settings.one_button)
               : hint_for_one(names, world, device);
}

} // namespace flakfall::app
