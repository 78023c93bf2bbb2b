#include "app/screens/play/play_screen.hpp"
#include "support/game_in_window.hpp"

using namespace flakfall;

TEST_CASE_FIXTURE(GameInWindow, "a click's shot is drawn in the first or second frame after it") {
    const auto shows_shot = [&](std::string_view image) {
        const Frame drawn = frame();
        const auto is_ray = [](const Stroke& stroke) {
            return stroke.to.y < 200 && stroke.from.y > 550;
        };
        return image.empty() ? std::ranges::any_of(items_of<Stroke>(drawn.field), is_ray)
                             : !pictures_of(drawn.field, image).empty();
    };
    for (const auto& [battery, image] : std::map<std::string, std::string>{{"flak", "interceptor"},
                                                                           {"mines", "sky_mine"},
                                                                           {"rail", "slug"},
                                                                           {"arc", "spark_ball"},
                                                                           {"swarm", "hornet"},
                                                                           {"beam", ""}}) {

        for (const double since_tick : {0.0, 0.008, 0.016}) {
            const std::string trial = battery + ' ' + std::to_string(since_tick);
            CAPTURE(trial);
            app.next.choice.battery = Name{battery};
            app.screens.start_game();
            loop.frame(0.1 + 1e-6);
            loop.frame(since_tick);
            REQUIRE_FALSE(shows_shot(image));

            SDL_Event click{};
            click.button = {
                .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 10, .y = 40};
            push(click);
            repeat(2, [&] { loop.frame(1.0 / 60); });
            CHECK(shows_shot(image));
        }
    }
}
