#include "app/controls/play_controls.hpp"

#include "sim/actions/players.hpp"
#include "sim/components/owner.hpp"
#include "sim/components/special.hpp"
#include "sim/components/three_buttons.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

constexpr std::array<std::pair<std::string_view, Vec2>, 4> aim_actions{
    {{"aim_up", {0, -1}}, {"aim_left", {-1, 0}}, {"aim_down", {0, 1}}, {"aim_right", {1, 0}}}};

} // namespace

PlayControls::PlayControls(const ui::UiContext& ui, const storage::Settings& settings,
                           play::Match& match)
    : ui_(ui), settings_(settings),
      match_(match), aims_{aim_of(match.world(), 0), aim_of(match.world(), 1)},
      follows_pointer_(ui.devices.last_used() == platform::InputDevice::mouse) {
    if (const World& world = match.world(); world.tick == 0 && world.sides() > 1) {
        aims_[0].x /= 2;
        aims_[1].x *= 1.5F;
    }
}

Vec2 PlayControls::aim(int player) const {
    const World& world = match_.world();
    return within_aim(
        world, player == 0 && follows_pointer_
                   ? view::field_viewport(world, ui_.window_size, field_area_).to_sheet(ui_.pointer)
                   : aims_[static_cast<std::size_t>(player)]);
}

/// Whether a press is bound to `action`, in either the first or the second set of keys.
bool PlayControls::does(const ui::Press& press, std::string_view action) const {
    const storage::Bindings& bindings = settings_.bindings;
    return bindings.does(press.control, action) ||
           bindings.does(press.control, fmt::format("second_{}", action));
}

int PlayControls::player_with_pad(int pad) const {
    const std::map<int, Vec2>& pads = ui_.devices.sticks();
    return match_.world().sides() > 1 && (pads.size() < 2 || pad != pads.begin()->first) ? 1 : 0;
}

int PlayControls::player_of(const ui::Press& press) const {
    if (platform::device_of(press.control) == platform::InputDevice::pad) {
        return player_with_pad(press.pad);
    }
    const bool second =
        std::ranges::any_of(storage::action_types(), [&](const storage::ActionType& action) {
            return action.name.starts_with("second_") &&
                   settings_.bindings.does(press.control, action.name);
        });
    return second && match_.world().sides() > 1 ? 1 : 0;
}

int PlayControls::turret_for(const ui::Press& press) const {
    const bool picks_for_itself =
        platform::device_of(press.control) == platform::InputDevice::mouse &&
        (field_area_ || settings_.one_button);
    const int silos =
        match_.world().mode_part<ThreeButtons>() != nullptr && !picks_for_itself ? 3 : 0;
    for (const auto& [kind, count] : {std::pair{"silo", silos}, {"turret", 9}}) {
        for (int number = 1; number <= count; ++number) {
            if (settings_.bindings.does(press.control, fmt::format("{}_{}", kind, number))) {
                return number;
            }
        }
    }
    return 0;
}

Push PlayControls::push_of(int player) const {
    Push push;
    for (const auto& [pad, tilt] : ui_.devices.sticks()) {
        push.tilt =
            player_with_pad(pad) == player && length(tilt) > length(push.tilt) ? tilt : push.tilt;
    }
    for (const ui::Press& press : ui_.devices.held()) {
        if (player_of(press) != player || turret_for(press) > 0) {
            continue;
        }
        push.precise = push.precise || does(press, "precise");
        for (const auto& [action, way] : aim_actions) {
            push.keys += does(press, action) ? way : Vec2{};
        }
    }
    return push;
}

void PlayControls::update(double seconds) {
    const World& world = match_.world();
    const auto elapsed =
        static_cast<float>(std::min(seconds, FixedStepClock::longest_frame_seconds));
    for (int player = 0; player < world.sides(); ++player) {
        const auto index = static_cast<std::size_t>(player);
        const Push push = !world.is_choosing() ? push_of(player) : Push{};
        if (const Vec2 travel = sticks_[index].travel(push, aim(player), elapsed, world, settings_,
                                                      ui_.look().feel);
            travel != Vec2{}) {
            aims_[index] = aim(player) + travel;
            follows_pointer_ = follows_pointer_ && player != 0;
        }
        match_.input(player).aim_at(aim(player));
        std::erase_if(triggers_[index], [&](const ui::Press& trigger) {
            return world.is_choosing() || !ui_.devices.held().contains(trigger);
        });
        match_.input(player).hold(!triggers_[index].empty());
    }
}

void PlayControls::clear() {
    triggers_ = {};
    special_awaits_finger_ = {};
    for (int player = 0; player < most_players; ++player) {
        match_.input(player).clear();
    }
}

void PlayControls::handle(const platform::WindowEvent& event) {
    if (std::holds_alternative<platform::PointerMoved>(event) ||
        std::holds_alternative<platform::PointerPressed>(event)) {
        follows_pointer_ = true;
    }
    if (const auto* landed = std::get_if<platform::FingerPressed>(&event)) {
        land_finger(*landed);
    } else if (const auto* moved = std::get_if<platform::FingerMoved>(&event)) {
        aim_with_finger(moved->id, moved->pixel);
    } else if (const std::optional<ui::Press> press = ui::press_in(event);
               press && !match_.world().is_choosing()) {
        handle_shot(*press);
    }
}

void PlayControls::use_special(int player) {
    match_.input(player).aim_at(aim(player));
    match_.input(player).use_special();
}

bool PlayControls::is_finger_down(std::size_t player, int id) const {
    const ui::Press press{platform::finger_control, id};
    return triggers_[player].contains(press) && ui_.devices.held().contains(press);
}

void PlayControls::press_special_button(int player) {
    const auto index = static_cast<std::size_t>(player);
    const Special* special = match_.world().mode_part<Special>();
    if (is_finger_down(index, aiming_fingers_[index]) || special == nullptr ||
        special->charge_of(player) < 1) {
        use_special(player);
    } else {
        special_awaits_finger_[index] = !special_awaits_finger_[index];
    }
}

/// A finger that lands beside the field is a thumb at rest.
void PlayControls::land_finger(const platform::FingerPressed& finger) {
    const World& world = match_.world();
    const Rect field = view::field_viewport(world, ui_.window_size, field_area_).area();
    if (world.is_choosing() || !field.contains(finger.pixel)) {
        return;
    }
    const int player = world.sides() > 1 && finger.pixel.x > field.centre().x ? 1 : 0;
    const auto index = static_cast<std::size_t>(player);
    triggers_[index].insert({platform::finger_control, finger.id});
    aiming_fingers_[index] = finger.id;
    aim_with_finger(finger.id, finger.pixel);
    if (std::exchange(special_awaits_finger_[index], false)) {
        use_special(player);
    } else {
        match_.input(player).aim_at(aim(player));
        match_.input(player).fire_best();
    }
}

/// Of a player's fingers, the last to land aims. Once it is lifted, any other does.
void PlayControls::aim_with_finger(int id, Vec2 pixel) {
    for (std::size_t player = 0; player < most_players; ++player) {
        if (is_finger_down(player, id) &&
            (id == aiming_fingers_[player] || !is_finger_down(player, aiming_fingers_[player]))) {
            const float offset =
                settings_.aim_above_finger
                    ? ui_.look().feel.finger_offset * match_.world().mode().field.y / overlay_size.y
                    : 0;
            aims_[player] =
                view::field_viewport(match_.world(), ui_.window_size, field_area_).to_sheet(pixel) -
                Vec2{0, offset};
            follows_pointer_ = follows_pointer_ && player != 0;
        }
    }
}

void PlayControls::handle_shot(const ui::Press& press) {
    const World& world = match_.world();
    const int turret = turret_for(press);
    int player = player_of(press);
    world.entities.each<Turret, Owner>([&](const Turret& gun, const Owner& owner) {
        player = turret > 0 && gun.number == turret ? owner.player : player;
    });
    play::InputQueue& input = match_.input(player);
    input.aim_at(aim(player));
    const bool any_button =
        field_area_ || (world.mode_part<ThreeButtons>() != nullptr && settings_.one_button);
    if (turret > 0) {
        input.fire_turret(turret);
    } else if (world.mode_part<Special>() != nullptr && does(press, "special") &&
               !(field_area_ &&
                 platform::device_of(press.control) == platform::InputDevice::mouse)) {
        input.use_special();
    } else if (does(press, "fire") ||
               (any_button && platform::device_of(press.control) == platform::InputDevice::mouse)) {
        input.fire_best();
        triggers_[static_cast<std::size_t>(player)].insert(press);
    }
}

} // namespace flakfall::app
