#include "app/controls/control_table.hpp"

#include "app/controls/control_names.hpp"
#include "sim/components/three_buttons.hpp"
#include "ui/panels.hpp"
#include "ui/text_box.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

struct ControlLine {
    std::string action;
    std::string keys{}; ///< Empty for a heading.
};

using ControlLines = std::vector<ControlLine>;

ControlLines basic_lines(const ControlNames& names, platform::InputDevice device,
                         const std::string& prefix) {
    ControlLines lines{{"Aim", device == platform::InputDevice::mouse ? "Mouse"
                               : device == platform::InputDevice::pad
                                   ? "Either stick"
                                   : view::as_words(names.aim_keys(prefix))},
                       {"Fire", names.of(prefix + "fire", device)}};
    if (!names.special_title().empty()) {
        lines.push_back({names.special_title(), names.of(prefix + "special", device)});
    }
    if (device != platform::InputDevice::mouse) {
        lines.push_back({"Precise aim", names.of(prefix + "precise", device)});
    }
    return lines;
}

ControlLines lines_for_two(const ControlNames& names, std::size_t pads,
                           platform::InputDevice device) {
    ControlLines first =
        basic_lines(names,
                    pads > 1                                    ? platform::InputDevice::pad
                    : device == platform::InputDevice::keyboard ? device
                                                                : platform::InputDevice::mouse,
                    "");
    ControlLines second =
        basic_lines(names, pads > 0 ? platform::InputDevice::pad : platform::InputDevice::keyboard,
                    pads > 0 ? "" : "second_");
    first.resize(second.size());
    first.insert(first.begin(), {"Player 1, on the left"});
    first.push_back({"Player 2, on the right"});
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

ControlLines lines_for_one(const ui::UiContext& ui, const storage::Settings& settings,
                           const World& world, platform::InputDevice device) {
    const ControlNames names{ui, settings, world};
    const bool has_silos = world.mode_part<ThreeButtons>() != nullptr;
    ControlLines lines = basic_lines(
        names, device, has_silos && device == platform::InputDevice::keyboard ? "second_" : "");
    if (has_silos && !(device == platform::InputDevice::mouse && settings.one_button)) {
        lines.resize(1);
        lines.insert(lines.end(), {{"Left silo", names.of("silo_1", device)},
                                   {"Middle silo", names.of("silo_2", device)},
                                   {"Right silo", names.of("silo_3", device)}});
    } else if (!has_silos && device != platform::InputDevice::pad && names.turret_keys() > 1) {
        lines.push_back(
            {"Fire one turret",
             fmt::format("{} to {}", names.of("turret_1", platform::InputDevice::keyboard),
                         names.of(fmt::format("turret_{}", names.turret_keys()),
                                  platform::InputDevice::keyboard))});
    }
    if (is_free_play(world)) {
        lines.push_back({"Send a threat",
                         ui.devices.label(device == platform::InputDevice::pad ? send_key.button
                                                                               : send_key.key)});
        lines.push_back({"Inspector", names.of("inspector", platform::InputDevice::keyboard)});
    }
    lines.push_back({"Pause", names.pause(device)});
    return lines;
}

} // namespace

void draw_control_table(DrawList& list, const ui::UiContext& ui, const storage::Settings& settings,
                        const World& world, platform::InputDevice device, Rect box) {
    constexpr float gutter = 40;
    const Palette& colors = ui.look().colors;
    const ControlLines lines =
        world.sides() > 1 ? lines_for_two({ui, settings, world}, ui.devices.sticks().size(), device)
                          : lines_for_one(ui, settings, world, device);
    const Rect room = ui::add_captioned_frame(list, ui, box, "CONTROLS", colors.accent);
    const std::size_t rows = (lines.size() + 1) / 2;
    const Vec2 cell{(room.size.x - gutter) / 2,
                    std::min(room.size.y / static_cast<float>(rows), 40.0F)};
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const ControlLine& line = lines[index];
        const Vec2 left = room.corner + Vec2{index < rows ? 0 : cell.x + gutter,
                                             cell.y * (static_cast<float>(index % rows) + 0.5F)};
        const float cap = ui::add_key_cap(list, ui, line.keys, left + Vec2{cell.x, 0});
        ui::add_line(list, ui.measure,
                     {line.action,
                      left,
                      {17, line.keys.empty()},
                      line.keys.empty() ? colors.reward : colors.text},
                     cell.x - cap - 8);
    }
}

} // namespace flakfall::app
