#include "platform/graphics/textures.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

#include <thread>
using namespace flakfall;

namespace {

struct Easel {
    Easel() { textures.use({{sky, MediaFile{project_root / "assets/sprites/sky_night.svg"}}}); }

    /// The width of the texture that one frame gets.
    int frame_at(int width, platform::TexturePolicy policy) {
        const platform::Textures::Sheet* sheet = textures.find(sky, width, width * 9 / 16, policy);
        REQUIRE(sheet != nullptr);
        const int got = sheet->width;
        textures.end_frame();
        CHECK(textures.stretched_any() == (got != width));
        return got;
    }

    Name sky{"sky"};
    platform::Surface canvas = platform::make_surface(8, 8);
    platform::Renderer renderer{SDL_CreateSoftwareRenderer(canvas.get())};
    platform::Textures textures{renderer.get()};
};

} // namespace

TEST_CASE_FIXTURE(Easel, "in play a large image shows as a draft until it has been drawn") {
    CHECK(frame_at(1280, platform::TexturePolicy::draft) == 320);
    for (int tries = 0; tries < 6000 && frame_at(1280, platform::TexturePolicy::draft) == 320;
         ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    CHECK(frame_at(1280, platform::TexturePolicy::draft) == 1280);
    CHECK(frame_at(960, platform::TexturePolicy::draft) == 1280);
}

TEST_CASE_FIXTURE(Easel, "a small image, and any for a screenshot, is drawn at once") {
    CHECK(frame_at(160, platform::TexturePolicy::draft) == 160);
    CHECK(frame_at(320, platform::TexturePolicy::stretch) == 160);
    CHECK(frame_at(1280, platform::TexturePolicy::wait) == 1280);
}

TEST_CASE_FIXTURE(Easel, "an image that does not exist is not waited for") {
    CHECK(textures.find(Name{"other"}, 1280, 720, platform::TexturePolicy::draft) == nullptr);
    textures.end_frame();
    CHECK_FALSE(textures.stretched_any());
}

TEST_CASE_FIXTURE(Easel, "a tiny drawing does not blur what the flash guard knows of an image") {
    frame_at(160, platform::TexturePolicy::wait);
    const Thumbnail sharp = *textures.thumbnail(sky);
    frame_at(2, platform::TexturePolicy::wait);
    CHECK(textures.thumbnail(sky)->pixels == sharp.pixels);
}

TEST_CASE_FIXTURE(Easel, "textures are held to ten windows' pixels, and the oldest go first") {
    for (int width = 1104; width <= 1344; width += 16) {
        frame_at(width, platform::TexturePolicy::wait);
        CHECK(textures.pixels_held() <= 10 * 1280 * 720);
    }
    CHECK(textures.pixels_held() > 9 * 1280 * 720);
    CHECK(frame_at(1328, platform::TexturePolicy::stretch) == 1328);
    CHECK(frame_at(1104, platform::TexturePolicy::stretch) == 1344);
}
