#include "platform/images/image_file.hpp"
#include "platform/images/image_header.hpp"
#include "platform/media/media_checker.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

using namespace flakfall;

namespace {

const std::filesystem::path samples = project_root / "tests/fixtures/media";

bool is_sound(const std::filesystem::path& file) {
    return file.extension() == ".wav" || file.extension() == ".ogg" || file.extension() == ".mp3";
}

} // namespace

TEST_CASE("every kind of image gives the same grey, and every kind of sound loads") {
    platform::Speaker speaker{platform::Speaker::Output::none};
    int images = 0;
    int sounds = 0;
    for (const auto& entry : std::filesystem::directory_iterator{samples}) {
        CAPTURE(entry.path().string());
        if (is_sound(entry.path())) {
            CHECK(speaker.check(MediaKind::sound, {entry.path()}) > 0);
            CHECK(speaker.check(MediaKind::music, {entry.path()}) > 0);
            ++sounds;
            continue;
        }
        const std::string bytes = read_whole(entry.path());
        const platform::Surface image = platform::load_image(bytes, 8, 8);
        const SDL_Color pixel = platform::pixel_at(*image, 4, 5);
        CHECK(std::abs(pixel.r - 128) + std::abs(pixel.g - 128) + std::abs(pixel.b - 128) < 9);
        CHECK(pixel.a == 255);
        CHECK(platform::claimed_image_size(bytes).value_or(platform::ImageSize{8, 8}).height == 8);
        CHECK_THROWS_AS(platform::load_image(bytes.substr(0, bytes.size() / 2), 8, 8),
                        platform::PlatformError);
        ++images;
    }
    CHECK(images == 11);
    CHECK(sounds == 7);
}

TEST_CASE("a GIF gives its frames and their lengths, and a sheet its cells") {
    const std::string gif = read_whole(samples / "../animated/red_green_blue.gif");
    const platform::ImageFrames frames = platform::load_frames(gif, 8, 8, {});
    REQUIRE(frames.delays == std::vector{0.1F, 0.5F, 0.1F});
    CHECK(platform::pixel_at(*frames.surfaces[1], 2, 2).g == 255);
    CHECK(platform::pixel_at(*frames.surfaces[2], 2, 2).b == 255);
    CHECK_THROWS_WITH(platform::load_frames(gif.substr(0, gif.size() - 9), 8, 8, {}),
                      "it is cut off");

    const platform::ImageFrames cells =
        platform::load_frames(read_whole(samples / "../animated/red_green_blue.png"), 99, 99,
                              {.frames = 3, .columns = 2});
    CHECK(cells.surfaces.at(2)->w == 4);
    CHECK(platform::pixel_at(*cells.surfaces[1], 0, 0).g == 255);
    CHECK(platform::pixel_at(*cells.surfaces[2], 3, 3).b == 255);
}

TEST_CASE("a GIF over the limits is refused before it is decoded") {
    const std::string gif{"GIF89a\1\0\1\0\0\0\0", 13};
    const std::string frame{",\0\0\0\0\0\x20\0\x20\0\2\0", 12};
    CHECK_THROWS_WITH(platform::load_frames(gif + frame + frame + ';', 8, 8, {}),
                      doctest::Contains("2 frames and 134 million pixels"));
}

TEST_CASE("an image over the limit is refused from its header alone") {
    std::string header = read_whole(samples / "grey.png").substr(0, 24);
    header.replace(16, 4, std::string{0, 0, 0x20, 0x01});
    CHECK_THROWS_WITH(platform::load_image(header, 8, 8),
                      "it is 8193 x 8 pixels, and the limit is 8192 a side");
}

TEST_CASE("an SVG is drawn at the size asked for, and a large image is averaged down to it") {
    CHECK(platform::load_image(read_whole(samples / "drawing.svg"), 300, 300)->w == 300);
    const platform::Surface small = platform::load_image(read_whole(samples / "grey.png"), 1, 1);
    CHECK(platform::pixel_at(*small, 0, 0).r == (7 * 128 + 32) / 8);
}

TEST_CASE("a PNG or a JPEG that only some systems decode is refused on all") {
    const std::string png = read_whole(samples / "grey.png");
    CHECK_THROWS_WITH(platform::try_image(png.substr(0, png.size() - 12)), "it is cut off");
    std::string wrong_checksum = png;
    wrong_checksum[png.size() - 13] ^= 1;
    CHECK_THROWS_WITH(platform::try_image(wrong_checksum), "it is damaged");
    CHECK_THROWS_WITH(platform::try_image(std::string{png}.insert(8, "\0\0\0\4CgBI........", 16)),
                      doctest::Contains("Xcode"));
    std::string arithmetic = read_whole(samples / "photo.jpg");
    arithmetic.replace(arithmetic.find("\xff\xc0"), 2, "\xff\xc9");
    CHECK_THROWS_WITH(platform::try_image(arithmetic), doctest::Contains("JPEG of a rare kind"));
    CHECK_THROWS_WITH(platform::try_image(std::string{"II*\0\10\0\0\0", 8}),
                      doctest::Contains("not a PNG"));
}
