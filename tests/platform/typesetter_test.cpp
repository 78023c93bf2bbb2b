#include "platform/fonts/typesetter.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <string>
#include <vector>

using namespace flakfall;

namespace {

/// Like a font of emoji, it has one size: its only letter, U+1F9E9, is a square of 128 pixels.
std::string font_of_one_size() {
    std::string font = "STARTFONT 2.1\nFONT large\nSIZE 128 72 72\nFONTBOUNDINGBOX 128 128 0 -28\n"
                       "STARTPROPERTIES 5\nPIXEL_SIZE 128\nFONT_ASCENT 100\nFONT_DESCENT 28\n"
                       "CHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\nENDPROPERTIES\n"
                       "CHARS 1\nSTARTCHAR piece\nENCODING 129513\nSWIDTH 1000 0\nDWIDTH 128 0\n"
                       "BBX 128 128 0 -28\nBITMAP\n";
    for (int row = 0; row < 128; ++row) {
        font += std::string(32, 'F') + '\n';
    }
    return font + "ENDCHAR\nENDFONT\n";
}

struct Proof {
    void use(const std::vector<std::filesystem::path>& fonts) {
        std::vector<MediaFile> files;
        for (const std::filesystem::path& font : fonts) {
            files.push_back({font});
        }
        typesetter.use({{}, {}, {}, files, files});
    }

    /// The box around what the text leaves on the page.
    SDL_Rect ink_of(const std::string& text) {
        SDL_RenderClear(renderer.get());
        typesetter.draw({text, {20, 100}, style, {255, 255, 255}});
        SDL_RenderFlush(renderer.get());
        std::vector<SDL_Point> inked;
        for (int y = 0; y < page->h; ++y) {
            for (int x = 0; x < page->w; ++x) {
                if (platform::pixel_at(*page, x, y).g > 64) {
                    inked.push_back({x, y});
                }
            }
        }
        SDL_Rect box{};
        SDL_EnclosePoints(inked.data(), static_cast<int>(inked.size()), nullptr, &box);
        return box;
    }

    TextStyle style{20};
    platform::Surface page = platform::make_surface(200, 200);
    platform::Renderer renderer{SDL_CreateSoftwareRenderer(page.get())};
    platform::Typesetter typesetter{renderer.get()};
};

} // namespace

TEST_CASE_FIXTURE(Proof, "an emoji from a font of one size is as large as the text") {
    const TempFolder folder;
    use({folder.write("large.bdf", font_of_one_size()), "Play-Regular.ttf"});
    const SDL_Rect ink = ink_of("\U0001f9e9");
    CHECK(ink.h == 22);
    CHECK(std::abs(ink.y + ink.h / 2 - 100) <= 2);
    CHECK(typesetter.width("\U0001f9e9", style) == 22);
}

TEST_CASE_FIXTURE(Proof,
                  "every letter leaves a mark, even one that a font lists blank or none has") {
    use({"Play-Regular.ttf"});
    for (const char* letter : {"σ", "ς", "山", "\U0010fffd", "\u0fe0\u0fe1"}) {
        CAPTURE(std::string{letter});
        CHECK(ink_of(letter).h >= 8);
    }
    CHECK(ink_of("\U0010fffd\U0010fffd").w > 2 * ink_of("\U0010fffd").w);
}

TEST_CASE_FIXTURE(Proof, "spaces leave no mark, and joiners take no room") {
    use({"Play-Regular.ttf"});
    CHECK(ink_of(" \u00a0\u3000\t").h == 0);
    CHECK(typesetter.width("\u200d\ufe0f", style) == 0);
}

TEST_CASE_FIXTURE(Proof, "without any of the listed fonts, another of the machine's is used") {
    use({"No such font.ttf"});
    CHECK(ink_of("g").y > ink_of("H").y + 2); // Two boxes would be level.
}
