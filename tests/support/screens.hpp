#pragma once

#include "app/screens/play_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "support/drawing.hpp"
#include "support/loading.hpp"

namespace flakfall {

/// The game's screens without a window.
struct Sitting {
    TempFolder home;
    EvenLetters letters;
    Shell shell{.content = content_of(),
                .measure = letters,
                .scores = BestScores{home.path()},
                .preferences = Preferences{home.path()},
                .mods = ModsFolder{home.path()},
                .mode = Name{"siege"},
                .difficulty = Name{"normal"}};

    void press(Key key, char character = 0) { shell.screens.handle(KeyPressed{key, character}); }

    void click_at(Vec2 pixel) {
        shell.pointer = pixel;
        shell.screens.handle(PointerPressed{pixel});
    }

    void wait(int seconds) {
        repeat(seconds * 10, [&] { shell.screens.update(0.1); });
    }

    Frame frame() {
        Frame result;
        shell.screens.draw(result);
        return result;
    }

    /// Where a label is: the last one with that text.
    Vec2 place_of(std::string_view text) {
        const std::vector<Label> labels = items_of<Label>(frame().overlay);
        const auto found = std::ranges::find(labels.rbegin(), labels.rend(), text, &Label::text);
        REQUIRE_MESSAGE((found != labels.rend()), std::string{text});
        return found->position;
    }

    void click_on(std::string_view text, Vec2 offset = {}) { click_at(place_of(text) + offset); }

    bool shows(std::string_view text) { return contains(text_of(frame().overlay), text); }
};

} // namespace flakfall
