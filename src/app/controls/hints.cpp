#include "app/controls/hints.hpp"

#include "sim/components/special.hpp"
#include "sim/components/three_buttons.hpp"
#include "sim/components/turret.hpp"
#include "view/scene.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

class HintWriter {
public:
    HintWriter(const AppContext& app, const World& world)
        : app_(app), plain_(has_only_ascii_letters(world)), device_(app.devices.last_used()),
          world_(world) {}

    ControlsHint for_silos() const {
        const bool one_button = device_ == InputDevice::mouse && app_.settings().one_button;
        const InputDevice buttons = device_ == InputDevice::pad ? device_ : InputDevice::keyboard;
        const std::string three = fmt::format("{}, {} and {}", label("silo_1", buttons),
                                              label("silo_2", buttons), label("silo_3", buttons));
        if (device_ == InputDevice::mouse) {
            return {one_button ? "Fire with any mouse button" : "Fire with the mouse buttons",
                    "or " + three};
        }
        return {device_ == InputDevice::pad ? "Aim with a stick" : "Aim with " + keys("second_"),
                "Fire with " + three};
    }

    ControlsHint for_two() const {
        const std::size_t pads = app_.devices.sticks().size();
        return {fmt::format("Player 1, on the left:  the mouse{}, or {} and {}",
                            pads > 1 ? ", the first pad" : "", keys(""),
                            label("fire", InputDevice::keyboard)) +
                    special_of("special"),
                fmt::format("Player 2, on the right:  {}{} and {}",
                            pads > 1   ? "the second pad, or "
                            : pads > 0 ? "the pad, or "
                                       : "",
                            keys("second_"), label("second_fire", InputDevice::keyboard)) +
                    special_of("second_special")};
    }

    ControlsHint for_one() const {
        if (device_ == InputDevice::mouse) {
            return {"Click ahead of a missile, and let it fly into the blast",
                    fmt::format("{}Keys {} to {} fire a turret of your choice.  Esc pauses.",
                                weapons(), label("turret_1", InputDevice::keyboard),
                                label("turret_9", InputDevice::keyboard)),
                    true};
        }
        const bool pad = device_ == InputDevice::pad;
        return {fmt::format("Aim ahead of a missile with {}, and fire with {}",
                            pad ? "a stick" : "the mouse or " + keys("second_"),
                            label("fire", device_)),
                fmt::format("{}Hold {} to aim finely.  {} pauses.", weapons(),
                            label("precise", device_), pad ? label("pause", device_) : "Esc")};
    }

private:
    std::string special_title() const {
        const Name title = world_.rule<Special>()->title;
        return title ? std::string{world_.rules->names.spell(title)} : "Special";
    }

    std::string weapons() const {
        bool repeats = false;
        world_.entities.each<Turret>(
            [&](const Turret& turret) { repeats = repeats || turret.repeat > 0; });
        const std::string fire = repeats ? "Hold to keep firing.  " : "The lit turret fires.  ";
        return world_.rule<Special>() == nullptr
                   ? fire
                   : fmt::format("{}{}: {}.  ", fire, special_title(), label("special", device_));
    }

    std::string special_of(const std::string& action) const {
        return world_.rule<Special>() == nullptr
                   ? ""
                   : fmt::format(".  {}: {}", special_title(),
                                 label(action, InputDevice::keyboard));
    }

    /// A key whose label the display cannot write goes by its name on a US keyboard.
    std::string label(const std::string& action, InputDevice device) const {
        const std::vector<Control> controls = app_.settings().bindings.controls(action, device);
        if (controls.empty()) {
            return "(not bound)";
        }
        const std::string text = label_of(controls.front());
        const bool ascii = std::ranges::all_of(
            text, [](char letter) { return static_cast<unsigned char>(letter) < 128; });
        return plain_ && !ascii ? plain_label_of(controls.front()) : text;
    }

    std::string keys(const std::string& prefix) const {
        std::string text;
        for (const char* way : {"aim_up", "aim_left", "aim_down", "aim_right"}) {
            text += (text.empty() ? "" : " ") + label(prefix + way, InputDevice::keyboard);
        }
        return text == "Up Left Down Right" ? "the arrows" : text;
    }

    const AppContext& app_;
    bool plain_;
    InputDevice device_;
    const World& world_;
};

} // namespace

ControlsHint controls_hint(const AppContext& app, const World& world) {
    const HintWriter writer{app, world};
    return world.sides() > 1                       ? writer.for_two()
           : world.rule<ThreeButtons>() != nullptr ? writer.for_silos()
                                                   : writer.for_one();
}

} // namespace flakfall
