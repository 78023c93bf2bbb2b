#include "draw/landform.hpp"
#include "platform/images/image_file.hpp"
#include "sim/actions/land.hpp"
#include "support/film.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

/// Paints red land over a blue sky of 200 x 100 units, at two pixels a unit.
struct LandFilm : Film {
    LandFilm() : Film(*plain_content(), 400, 200) {}

    void show(const Land& land) {
        Frame frame{.border{0, 0, 255}, .field{.size = sky}};
        if (const auto picture = picture_of({{land.points.begin(), land.points.end()},
                                             sky,
                                             {160, 0, 0},
                                             {60, 0, 0},
                                             {255, 255, 0}})) {
            frame.field.add(*picture);
        }
        shoot(frame);
    }

    /// The number of pixels, of those not on the outline, that disagree with `is_inside`.
    int wrong_pixels(Land land) {
        measure_land(land);
        show(land);
        int wrong = 0;
        for (int y = 0; y < canvas->h; ++y) {
            for (int x = 0; x < canvas->w; ++x) {
                const Vec2 point =
                    Vec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} / 2;
                const bool solid = is_inside(land, point);
                const bool is_plain = std::ranges::all_of(
                    std::array{Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}},
                    [&](Vec2 aside) { return is_inside(land, point + aside / 2) == solid; });
                wrong += is_plain && solid != (platform::pixel_at(*canvas, x, y).b < 128) ? 1 : 0;
            }
        }
        return wrong;
    }

    Vec2 sky{200, 100};
};

} // namespace

TEST_CASE_FIXTURE(LandFilm, "land is painted exactly where it is solid, whatever its shape") {
    painter.keep_pixels();
    CHECK(wrong_pixels({.points{{0, 100}, {0, 20}, {90, 70}, {150, 10}, {120, 100}}}) == 0);
    CHECK(wrong_pixels({.points{{20, 20}, {180, 80}, {180, 20}, {20, 80}}}) == 0);
    CHECK(wrong_pixels({.points{{-9000, 40}, {9000, 60}, {9000, 9000}, {-9000, 9000}}}) == 0);
    CHECK(wrong_pixels({.points{{300, 20}, {400, 20}, {400, 80}}}) == 0);
    CHECK(wrong_pixels({.points{{20, 20}, {80, 80}}}) == 0);
}

TEST_CASE_FIXTURE(LandFilm,
                  "land has a bright edge toward the sky, and none along the field's border") {
    show({.points{{0, 100}, {0, 40}, {200, 40}, {200, 100}}});
    const auto pixel = [&](int x, int y) { return platform::pixel_at(*canvas, x, y); };
    CHECK(pixel(200, 81).g > 240);
    CHECK(pixel(200, 95).g == 0);
    CHECK(pixel(0, 150).g == 0);
    CHECK(pixel(200, 199).g == 0);
    CHECK(pixel(200, 95).r > pixel(200, 190).r);
}

TEST_CASE("the largest and most jagged land is not too much to draw") {
    Landform saw{.sky{10'000, 10'000}};
    for (std::size_t tooth = 0; tooth < most_land_points; ++tooth) {
        saw.points.push_back({150 * static_cast<float>(tooth), tooth % 2 == 0 ? 9990.0F : 10.0F});
    }
    CHECK(platform::try_image(svg_of(saw)).empty());
    for (Vec2& point : saw.points) {
        point = point / 20;
    }
    CHECK(platform::try_image(svg_of(saw)).empty());
}
