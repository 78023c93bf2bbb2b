#include "platform/images/image_scaling.hpp"
#include "support/files.hpp"
#include "support/pixels.hpp"

#include <doctest/doctest.h>

using namespace flakfall;

namespace {

std::string bytes_of(std::initializer_list<int> values) {
    std::string bytes;
    for (const int value : values) {
        bytes += static_cast<char>(value);
    }
    return bytes;
}

enum GifDisposal { stays = 1, is_cleared = 2, is_undone = 3 };

/// One column of pixels from the row `top` down. Each is `r`, `g`, `b`, or `.` for clear.
std::string gif_column(int top, std::string_view pixels, GifDisposal disposal, int flags = 0) {
    const int count = static_cast<int>(pixels.size());
    const int has_clear = pixels.find('.') != std::string_view::npos ? 1 : 0;
    std::string frame = bytes_of({'!', 0xf9,  4, disposal << 2 | has_clear,
                                  0,   0,     3, 0,
                                  ',', 0,     0, top,
                                  0,   1,     0, count,
                                  0,   flags, 7, 2 * count + 1});
    for (const char pixel : pixels) {
        // The code 0x80 resets the compression, so that every code is a byte.
        frame += bytes_of({0x80, static_cast<int>(std::string_view{"rgb."}.find(pixel))});
    }
    return frame + bytes_of({0x81, 0});
}

/// Each frame of a GIF of 1 x 5 pixels, in the letters of `gif_column`.
std::string gif_as_shown(const std::string& frames) {
    const std::string gif =
        "GIF89a" + bytes_of({1, 0, 5, 0, 0x81, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0}) +
        frames + ';';
    std::string shown;
    for (const platform::Surface& frame : platform::load_frames(gif, 9, 9, {}).surfaces) {
        shown += shown.empty() ? "" : " ";
        for (int y = 0; y < frame->h; ++y) {
            const SDL_Color pixel = platform::pixel_at(*frame, 0, y);
            shown += pixel.a == 0  ? '.'
                     : pixel.r > 0 ? 'r'
                     : pixel.g > 0 ? 'g'
                     : pixel.b > 0 ? 'b'
                                   : '?';
        }
    }
    return shown;
}

/// A black square of 4 x 4 in the middle of white pixels that have the given alpha.
platform::Surface dark_on_hidden_white(Uint8 alpha) {
    platform::Surface image = platform::make_surface(8, 8);
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x) {
            const bool is_inside = std::min(x, y) >= 2 && std::max(x, y) < 6;
            platform::pixel_at(*image, x, y) =
                is_inside ? SDL_Color{0, 0, 0, 255} : SDL_Color{255, 255, 255, alpha};
        }
    }
    return image;
}

/// The brightest red on a black canvas, after a renderer has scaled the image onto it smoothly.
int halo_of(const platform::Surface& image) {
    const platform::Surface canvas = platform::make_surface(64, 64);
    const platform::Renderer renderer{SDL_CreateSoftwareRenderer(canvas.get())};
    const platform::Texture texture{SDL_CreateTextureFromSurface(renderer.get(), image.get())};
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    SDL_RenderCopy(renderer.get(), texture.get(), nullptr, nullptr);
    SDL_RenderFlush(renderer.get());
    int brightest = 0;
    for (int place = 0; place < 64 * 64; ++place) {
        brightest = std::max(brightest, int{platform::pixel_at(*canvas, place % 64, place / 64).r});
    }
    return brightest;
}

} // namespace

TEST_CASE("a GIF's frames lie where they say, on what earlier frames left") {
    CHECK(gif_as_shown(gif_column(1, "rr", stays)) == ".rr..");
    CHECK(gif_as_shown(gif_column(1, "rr", stays) + gif_column(2, ".gg", stays)) == ".rr.. .rrgg");
    CHECK(gif_as_shown(gif_column(0, "rrrrr", stays) + gif_column(1, "g.", is_cleared) +
                       gif_column(4, "b", stays)) == "rrrrr rgrrr r..rb");
    CHECK(gif_as_shown(gif_column(0, "rr", stays) + gif_column(1, "gg", is_undone) +
                       gif_column(4, "bbb", stays)) == "rr... rgg.. rr..b");
    CHECK(gif_as_shown(gif_column(4, "rg", stays)) == "....rg");
    constexpr int interlaced = 0x40;
    CHECK(gif_as_shown(gif_column(0, "rgb.r", stays, interlaced)) == "r.brg");
}

TEST_CASE("a GIF's codes repeat earlier pixels, and one that names none is damage") {
    const auto packed = [](std::initializer_list<int> codes) {
        return bytes_of({',', 0, 0, 0, 0, 1, 0, 5, 0, 0, 7, static_cast<int>(codes.size())}) +
               bytes_of(codes) + '\0';
    };
    CHECK(gif_as_shown(packed({0x80, 0, 1, 0x82, 2})) == "rgrgb");
    CHECK(gif_as_shown(packed({0x80, 1, 0x82, 0x83})) == "ggggg");
    CHECK(gif_as_shown(packed({0x80, 2, 0x81})) == "b....");
    CHECK_THROWS_WITH(gif_as_shown(packed({0x80, 1, 0x83})), "it is damaged");
}

TEST_CASE("an animated WebP gives its frames whole, and their lengths") {
    const std::string webp = read_whole(project_root / "tests/fixtures/animated/squares.webp");
    CHECK(platform::try_image(webp).empty());
    const platform::ImageFrames frames = platform::load_frames(webp, 8, 8, {});
    REQUIRE(frames.delays == std::vector{0.25F, 0.5F, 0.1F});
    std::string corners;
    for (const platform::Surface& frame : frames.surfaces) {
        corners += quarters_at(frame, 1, 1) + ' ' + quarters_at(frame, 6, 6) + ',';
    }
    CHECK(corners == "4004 clear,4004 0404,clear 0044,");
    CHECK(quarters_at(platform::load_image(webp, 8, 8), 1, 1) == "4004");
    CHECK_THROWS_WITH(platform::try_image(webp.substr(0, webp.size() - 9)),
                      "it is damaged or cut off");
}

TEST_CASE("the colour of clear pixels does not show when a picture is scaled") {
    CHECK(halo_of(dark_on_hidden_white(0)) > 40);
    CHECK(halo_of(platform::with_clear_margin(*dark_on_hidden_white(0))) == 0);
    CHECK(halo_of(platform::with_clear_margin(*platform::shrunk(*dark_on_hidden_white(0), 5, 5))) <
          3);
    CHECK(halo_of(platform::with_clear_margin(*dark_on_hidden_white(2))) < 8);
}
