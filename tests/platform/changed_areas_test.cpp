#include "platform/graphics/changed_areas.hpp"
#include "support/busiest_game.hpp"
#include "support/film.hpp"
#include "support/loading.hpp"

#include <cstdlib>

using namespace flakfall;

TEST_CASE("only where something came, went or changed is painted again") {
    platform::ChangedAreas changed;
    const auto frame_with = [&](Vec2 place, std::uint64_t appearance) {
        changed.begin({640, 480}, 0);
        changed.add({{0, 0}, {640, 480}}, 1);
        changed.add({place, {10, 10}}, appearance);
        return changed.finish();
    };
    CHECK(frame_with({100, 100}, 2).at(0).size == Vec2{640, 480});
    CHECK(frame_with({100, 100}, 2).empty());
    const std::vector<Rect> recoloured = frame_with({100, 100}, 3);
    REQUIRE(recoloured.size() == 1);
    CHECK(recoloured[0].corner == Vec2{96, 96});
    CHECK(recoloured[0].size == Vec2{16, 16});
    CHECK(frame_with({400, 100}, 3).size() == 2);
    changed.forget();
    CHECK(frame_with({400, 100}, 3).at(0).size == Vec2{640, 480});
}

TEST_CASE("painting only the changes leaves the same picture as painting it all") {
    const Content& content = *plain_content();
    WatchedGame game{content, {.mode = Name{"siege"}, .wave = 3}};
    Film kept{content, 400, 300};
    Film whole_each_time{content, 400, 300};
    kept.painter.keep_pixels();
    for (int tick = 1; tick <= 600; ++tick) {
        Frame frame{.seconds = to_seconds(tick)};
        game.tick();
        game.draw(kept.painter, frame);
        kept.shoot(frame);
        if (tick % 100 != 0) {
            continue;
        }
        whole_each_time.shoot(frame);
        int differing = 0;
        for (int place = 0; place < 400 * 300; ++place) {
            const SDL_Color one = platform::pixel_at(*kept.canvas, place % 400, place / 400);
            const SDL_Color other =
                platform::pixel_at(*whole_each_time.canvas, place % 400, place / 400);
            differing +=
                std::abs(one.r - other.r) + std::abs(one.g - other.g) + std::abs(one.b - other.b) >
                        36
                    ? 1
                    : 0;
        }
        // A scaled picture that is cut by an area's edge may land a pixel aside.
        CHECK(differing < 30);
    }
}
