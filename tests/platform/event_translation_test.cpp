#include "draw/viewport.hpp"
#include "platform/input/event_translation.hpp"

#include <doctest/doctest.h>

using namespace flakfall;

TEST_CASE("a click lands on the same place of the field at any pixel density") {
    SDL_Event event{};
    event.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 200, .y = 150};
    for (const float density : {1.0F, 1.5F, 2.0F}) {
        const auto click = std::get<platform::PointerPressed>(
            platform::translate(event, {density, density}).value());
        const Vec2 point = Viewport{{1280, 720}, Vec2{640, 480} * density}.to_sheet(click.pixel);
        CHECK(distance(point, {401, 181}) < 0.01F);
    }
}
