#include "sim/components/health_bar.hpp"
#include "sim/components/sprite.hpp"
#include "support/drawing.hpp"
#include "support/loading.hpp"
#include "view/field/health_bar.hpp"

using namespace flakfall;

namespace {

/// The border, the empty bar, the filled part, then the notches.
std::vector<Panel> bar_of(Health health, HealthBar bar = {}) {
    static const Look look = load().content->look;
    World world;
    world.entities.create(Transform{{100, 200}, 0, 2}, Sprite{.size = {30, 20}}, health, bar);
    DrawList list;
    view::draw_health_bars({world, look, 1, list});
    return items_of<Panel>(list);
}

} // namespace

TEST_CASE("a health bar's width and colour at 0, half and full") {
    for (const auto& [current, color] :
         {std::pair{0, Color{255, 55, 0}}, {50, Color{155, 155, 0}}, {100, Color{55, 255, 0}}}) {
        const std::vector<Panel> bar = bar_of({current, 100});
        CHECK(bar.at(1).rect.size.x == 60);
        CHECK(bar.at(2).rect.corner.x == 70);
        CHECK(bar.at(2).rect.size.x == doctest::Approx(0.6 * current));
        CHECK(bar.at(2).color == color);
        CHECK(bar.size() == 3 + 3);
    }
}

TEST_CASE("a health bar is above the sprite unless it has an offset") {
    CHECK(bar_of({1, 1}).at(1).rect.bottom() < 180);
    CHECK(bar_of({1, 1}, {{0, 12}}).at(1).rect.centre() == Vec2{100, 212});
}

TEST_CASE("what cannot die has no bar") {
    CHECK(bar_of({0, 0}).empty());
}
