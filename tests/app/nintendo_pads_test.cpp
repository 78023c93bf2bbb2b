#include "app/screens/play/play_screen.hpp"
#include "sim/components/turret.hpp"
#include "support/game_in_window.hpp"

#include <fmt/format.h>

#include <array>
using namespace flakfall;

namespace {

/// The stand-in's face buttons, by the numbers that the device gives them.
enum Face { bottom_face, right_face, left_face, top_face };

struct GameWithNamedPad : GameInWindow {
    void attach(const char* name, Uint16 vendor, Uint16 product) {
        SDL_VirtualJoystickDesc device{};
        device.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        device.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        device.nbuttons = top_face + 1;
        device.vendor_id = vendor;
        device.product_id = product;
        device.name = name;
        pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&device));
        REQUIRE(pad != nullptr);
    }

    /// Gives SDL a mapping by position and one by label, as its own list has for such pads.
    void map_as_nintendo() const {
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad), guid.data(), guid.size());
        for (const char* buttons : {"a:b0,b:b1,x:b2,y:b3,hint:!", "a:b1,b:b0,x:b3,y:b2,hint:"}) {
            SDL_GameControllerAddMapping(
                fmt::format("{},{},{}SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,", guid.data(),
                            SDL_JoystickName(pad), buttons)
                    .c_str());
        }
    }

    void press(Face button) { tap(static_cast<SDL_GameControllerButton>(button)); }

    std::string labels_of_silos() {
        loop.frame(0);
        press(top_face);
        std::string labels;
        for (const char* silo : {"silo_1", "silo_2", "silo_3"}) {
            labels += app.ui.label_of(
                app.profile.settings().bindings.controls(silo, platform::InputDevice::pad).at(0));
        }
        return labels;
    }
};

} // namespace

TEST_CASE_FIXTURE(
    GameWithNamedPad,
    "on a Switch pad the left, bottom and right buttons fire the silos in that order") {
    attach("Pro Controller", 0x057e, 0x2009);
    map_as_nintendo();
    CHECK(labels_of_silos() == "YBA");
    app.next.choice.mode = Name{"classic"};
    app.screens.start_game();
    wait(5);
    for (const Face button :
         {left_face, bottom_face, bottom_face, right_face, right_face, right_face}) {
        press(button);
        wait(0.3);
    }
    app.screens.clear();
    std::vector<int> fired;
    saved_world().entities.each_in_order<Turret>(
        [&](const Turret& silo) { fired.push_back(silo.shots_fired); });
    CHECK(fired == std::vector{1, 2, 3});
}

TEST_CASE_FIXTURE(GameWithNamedPad, "hints name the buttons that the player sees") {
    SUBCASE("another maker's pad with Nintendo's layout") {
        attach("SN30", 0x2dc8, 0x6001);
        map_as_nintendo();
        CHECK(labels_of_silos() == "YBA");
    }
    SUBCASE("a Switch pad as a browser names it") {
        attach("Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)", 0, 0);
        CHECK(labels_of_silos() == "YBA");
    }
    SUBCASE("a single Joy-Con, which is held sideways") {
        attach("Joy-Con (R)", 0x057e, 0x2007);
        CHECK(labels_of_silos() == "LeftBottomRight");
    }
    SUBCASE("a GameCube pad") {
        attach("Nintendo GameCube Controller", 0x057e, 0x0337);
        CHECK(labels_of_silos() == "LeftBottomRight");
    }
    SUBCASE("any other pad") {
        attach("Gamepad", 0, 0);
        CHECK(labels_of_silos() == "XAB");
    }
}
