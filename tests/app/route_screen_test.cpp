#include "sim/siege/run_log.hpp"
#include "support/game_without_window.hpp"

using namespace flakfall;

namespace {

/// A game that waits on the map, between the canyon and the harbour.
struct AtTheFork : GameWithoutWindow {
    AtTheFork() {
        app.adopt(content_of(R"([mode.plain.waves]
            break = 1
            opening = 3
            endless.seconds = 0
            acts.second = { from = 2, places = ["canyon", "harbour"] }
            [place.canyon]
            field = [1000, 600]
            [place.harbour]
            field = [1000, 600])"));
        app.next.choice.mode = Name{"plain"};
        app.screens.start_game();
        wait(7);
        REQUIRE(shows("CHOOSE YOUR ROUTE"));
    }

    /// The place in which the game goes on.
    Name destination() {
        wait(1);
        CHECK_FALSE(shows("CHOOSE YOUR ROUTE"));
        return suspended().world().mode().place;
    }

    Name on_the_right() {
        return Name{place_of("THE CANYON").x > place_of("THE HARBOUR").x ? "canyon" : "harbour"};
    }
};

} // namespace

TEST_CASE_FIXTURE(AtTheFork, "a click on a place travels there") {
    click_on("THE HARBOUR");
    CHECK(destination() == Name{"harbour"});
}

TEST_CASE_FIXTURE(AtTheFork, "a number key travels to its place") {
    const Name wanted = on_the_right();
    press("2");
    CHECK(destination() == wanted);
}

TEST_CASE_FIXTURE(AtTheFork, "a pad moves to a place and travels there") {
    const Name wanted = on_the_right();
    repeat(2, [&] { app.handle(platform::PadPressed{0, "pad:dpright", platform::Key::right}); });
    app.handle(platform::PadPressed{0, "pad:a", platform::Key::enter});
    CHECK(destination() == wanted);
}
