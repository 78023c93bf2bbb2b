#include "app/controls/control_table.hpp"

#include "app/controls/control_names.hpp"
#include "core/utf8.hpp"
#include "sim/components/three_buttons.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/frames.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

struct ControlLine {
    std::string action;
    std::string keys{}; ///< Empty for a heading.
};

using ControlLines = std::vector<ControlLine>;

ControlLines basic_lines(const ControlNames& names, platform::InputDevice device,
                         const std::string& prefix, int player = 0) {
    const text::Translator say = names.translator();
    ControlLines lines{{say("Aim"_t), device == platform::InputDevice::mouse ? say("Mouse"_t)
                                      : device == platform::InputDevice::pad
                                          ? say("Either stick"_t)
                                          : capitalised(names.aim_keys(prefix))},
                       {say("Fire|the action"_t), names.of(prefix + "fire", device)}};
    if (!names.special_title().empty()) {
        lines.push_back({names.special_title(player), names.of(prefix + "special", device)});
    }
    if (device != platform::InputDevice::mouse) {
        lines.push_back({say("Precise aim"_t), names.of(prefix + "precise", device)});
    }
    return lines;
}

ControlLines lines_for_two(const ControlNames& names, std::size_t pads,
                           platform::InputDevice device) {
    const text::Translator say = names.translator();
    ControlLines first =
        basic_lines(names,
                    pads > 1                                    ? platform::InputDevice::pad
                    : device == platform::InputDevice::keyboard ? device
                                                                : platform::InputDevice::mouse,
                    "");
    ControlLines second =
        basic_lines(names, pads > 0 ? platform::InputDevice::pad : platform::InputDevice::keyboard,
                    pads > 0 ? "" : "second_", 1);
    first.resize(second.size());
    first.insert(first.begin(), {say("Player 1, on the left"_t)});
    first.push_back({say("Player 2, on the right"_t)});
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

ControlLines lines_for_one(const ui::UiContext& ui, const storage::Settings& settings,
                           const World& world, platform::InputDevice device) {
    const ControlNames names{ui, settings, world};
    const text::Translator say = names.translator();
    const bool has_silos = world.mode_part<ThreeButtons>() != nullptr;
    ControlLines lines = basic_lines(
        names, device, has_silos && device == platform::InputDevice::keyboard ? "second_" : "");
    if (has_silos && !(device == platform::InputDevice::mouse && settings.one_button)) {
        lines.resize(1);
        lines.insert(lines.end(), {{say("Left silo"_t), names.of("silo_1", device)},
                                   {say("Middle silo"_t), names.of("silo_2", device)},
                                   {say("Right silo"_t), names.of("silo_3", device)}});
    } else if (!has_silos && device != platform::InputDevice::pad && names.turret_keys() > 1) {
        lines.push_back({say("Fire one turret"_t),
                         say("{first} to {last}"_t,
                             {{"first", names.of("turret_1", platform::InputDevice::keyboard)},
                              {"last", names.of(fmt::format("turret_{}", names.turret_keys()),
                                                platform::InputDevice::keyboard)}})});
    }
    if (is_free_play(world)) {
        lines.push_back(
            {say("Send a threat"_t),
             ui.label_of(platform::Control{device == platform::InputDevice::pad ? send_key.button
                                                                                : send_key.key})});
        lines.push_back(
            {say("Inspector"_t), names.of("inspector", platform::InputDevice::keyboard)});
    }
    lines.push_back({say("Pause"_t), names.pause(device)});
    return lines;
}

ControlLines lines_for_fingers(const ControlNames& names) {
    const text::Translator say = names.translator();
    ControlLines lines{{say("Fire|the action"_t), say("Tap, or hold"_t)},
                       {say("Aim"_t), say("Drag"_t)}};
    if (!names.special_title().empty()) {
        lines.push_back({names.special_title(), say("The round button"_t)});
    }
    return lines;
}

} // namespace

ui::Widget control_table(const ui::UiContext& ui, const storage::Settings& settings,
                         const World& world, platform::InputDevice device) {
    const Palette& colors = ui.look().colors;
    const ControlLines lines =
        device == platform::InputDevice::touch ? lines_for_fingers({ui, settings, world})
        : world.sides() > 1
            ? lines_for_two({ui, settings, world}, ui.devices.sticks().size(), device)
            : lines_for_one(ui, settings, world, device);
    std::array halves{ui::column().gap(2), ui::column().gap(2)};
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const ControlLine& line = lines[index];
        halves[index < (lines.size() + 1) / 2 ? 0 : 1].add(
            ui::row(ui::line(line.action, {17, line.keys.empty()},
                             line.keys.empty() ? colors.reward : colors.text)
                        .grow(),
                    ui::key_cap(colors, line.keys))
                .gap(8)
                .height(std::min(260 / static_cast<float>(lines.size() + lines.size() % 2), 40.0F) -
                        2));
    }
    return ui::panel(ui.translator()("Controls"_t), colors.accent,
                     ui::row(halves[0].width(1).grow(), halves[1].width(1).grow()).gap(40));
}

} // namespace flakfall::app
