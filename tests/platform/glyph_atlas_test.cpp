#include "platform/fonts/glyph_atlas.hpp"

#include <doctest/doctest.h>

#include <set>

using namespace flakfall;

TEST_CASE("letters share pages, and each keeps its own pixels, whatever its size") {
    const platform::Surface canvas = platform::make_surface(1, 1);
    const platform::Renderer renderer{SDL_CreateSoftwareRenderer(canvas.get())};
    platform::GlyphAtlas atlas{renderer.get()};
    std::vector<platform::GlyphAtlas::Cell> cells;
    std::set<SDL_Texture*> pages;
    for (int number = 0; number < 250; ++number) {
        const platform::Surface letter = platform::make_surface(
            number == 100 ? 900 : 5 + number * 7 % 60, number == 200 ? 700 : 5 + number * 11 % 70);
        SDL_FillRect(letter.get(), nullptr,
                     SDL_MapRGB(letter->format, static_cast<Uint8>(number), 0, 0));
        cells.push_back(atlas.add(*letter));
        pages.insert(cells.back().page);
    }
    CHECK(pages.size() < 10);
    int number = 0;
    for (const auto& [page, box] : cells) {
        for (const SDL_Rect corner :
             {SDL_Rect{box.x, box.y, 1, 1}, SDL_Rect{box.x + box.w - 1, box.y + box.h - 1, 1, 1}}) {
            SDL_RenderCopy(renderer.get(), page, &corner, nullptr);
            SDL_RenderFlush(renderer.get());
            CHECK(platform::pixel_at(*canvas, 0, 0).r == number);
        }
        ++number;
    }
}
