#include "app/screens/play/play_screen.hpp"
#include "app/screens/results/name_screen.hpp"
#include "support/game_without_window.hpp"

#include <set>
#include <typeinfo>

using namespace flakfall;

namespace {

/// The middle of one of the top screen's buttons, or `otherwise` if it has none.
Vec2 any_target(Random& random, app::App& app, Vec2 otherwise) {
    std::vector<Vec2> targets;
    for (const ui::Box& box : app.screens.top().boxes()) {
        if (box.widget->is_target() && !box.is_hidden) {
            targets.push_back(box.rect.centre());
        }
    }
    const float pixels_per_unit = app.ui.window_size.x / app.ui.sheet().size().x;
    return targets.empty() ? otherwise : targets[random.below(targets.size())] * pixels_per_unit;
}

platform::WindowEvent any_event(Random& random, app::App& app) {
    static const std::vector<std::string> keys{
        "Up",  "Down", "Down", "Left", "Right", "Return", "Return", "Return", "Escape",    "Space",
        "Tab", "F3",   "R",    "T",    "N",     "1",      "P",      "End",    "Backspace", "B"};
    const Vec2 pixel{random.between(0, app.ui.window_size.x),
                     random.between(0, app.ui.window_size.y)};
    switch (random.below(20)) {
    case 0: return platform::PointerMoved{pixel};
    case 1: return platform::PointerPressed{pixel, static_cast<platform::Button>(random.below(5))};
    case 2:
    case 3:
    case 4:
    case 5:
    case 6: return platform::PointerPressed{any_target(random, app, pixel)};
    case 7: return platform::WheelTurned{random.chance(0.5F) ? 1 : -1};
    case 8: return platform::TextTyped{random.chance(0.5F) ? "é" : "7"};
    case 9:
        return platform::PadPressed{0, random.chance(0.5F) ? "pad:a" : "pad:start",
                                    static_cast<platform::Key>(random.below(14))};
    case 10:
        return random.chance(0.5F)
                   ? platform::WindowEvent{platform::StickMoved{0, {random.between(-1, 1), 0}}}
                   : platform::PadPlugged{0, random.chance(0.5F)};
    case 11:
        app.ui.window_size = random.chance(0.1F)
                                 ? Vec2{1, 1}
                                 : Vec2{random.between(64, 3000), random.between(64, 2000)};
        return random.chance(0.3F) ? platform::WindowEvent{platform::FocusLost{}}
                                   : platform::WindowChanged{};
    default: return key_event(keys[random.below(keys.size())]);
    }
}

/// Goes to where that leg of a walk begins, since chance alone seldom leads to some screens.
void start_leg(app::App& app, int leg) {
    app.screens.go_to_title();
    switch (leg) {
    case 0: app.screens.open<app::NameScreen>(app.ui, app.screens, "", [](auto&&) {}); break;
    case 1: app.screens.open_missions(); break;
    case 2: app.screens.open_editor(); break;
    default: break;
    }
}

} // namespace

TEST_CASE("a random walk of keys, clicks, resizes and reloads goes through every screen" *
          doctest::test_suite("slow")) {
    // Games are soon over, and one of the two contents lacks what the other has.
    const std::string brief =
        "mode.siege.waves.1.seconds = 0\nmode.siege.waves.opening = 0\nmode.siege.victory.wave = "
        "1\nmode.siege.waves.break = 0\nprefab.missile.gravity.speed = 900\n";
    const std::array contents{
        content_of(brief),
        content_of(brief + "mode.plain = false\ndifficulty.easy = false\nmission.aim_ahead = "
                           "false\npalette.tritanopia = false")};

    std::set<std::string> unseen{"Title",      "Play",     "Pause",    "Question",    "GameOver",
                                 "Name",       "Missions", "Briefing", "MissionOver", "Scores",
                                 "Statistics", "Replays",  "Replay",   "Settings",    "Bindings",
                                 "Modes",      "Mods",     "Battery",  "Gallery",     "Calendar",
                                 "Editor",     "Try"};
    // The day's game and a game that is played again have other seeds, so the way may be longer.
    for (std::uint64_t seed = 1; seed <= 3 || (!unseen.empty() && seed <= 20); ++seed) {
        GameWithoutWindow game;
        app::App& app = game.app;
        app.adopt(contents[0]);
        app.next.choice.seed = seed;
        Random random{seed};
        for (int move = 0; move < 1500; ++move) {
            if (move % 300 == 0) {
                start_leg(app, move / 300);
            } else if (app.screens.empty()) {
                app.screens.go_to_title();
            }
            const app::Screen& top = app.screens.top();
            std::erase_if(unseen, [&](const std::string& name) {
                return contains(typeid(top).name(), name + "Screen");
            });
            app.handle(any_event(random, app));
            if (random.chance(0.9F)) {
                app.handle(platform::Released{"mouse:left"});
            }
            if (random.chance(0.01F)) {
                app.adopt(contents[random.below(2)]);
            }
            repeat(random.chance(0.08F) ? 30 : 1, [&] { app.screens.update(0.1); });
            const Frame frame = game.frame();
            REQUIRE((frame.overlay.items.size() + frame.field.items.size() == 0) ==
                    app.screens.empty());
            app.ui.cues.clear();
        }
        CHECK(app.profile.records.take_messages().empty());
    }
    for (const std::string& name : unseen) {
        FAIL_CHECK("never seen: " << name);
    }
}
