#include "app/screens/results/name_screen.hpp"
#include "support/game_without_window.hpp"

#include <string>

using namespace flakfall;

namespace {

struct Naming : GameWithoutWindow {
    Naming() {
        app.screens.open<app::NameScreen>(app.ui, app.screens, "Player",
                                          [this](const std::string& name) { kept = name; });
    }

    void compose(const std::string& text) {
        SDL_Event event{};
        event.edit.type = SDL_TEXTEDITING;
        SDL_strlcpy(event.edit.text, text.c_str(), sizeof event.edit.text);
        app.handle(platform::translate(event, {1, 1}).value());
    }

    std::string kept;
};

} // namespace

TEST_CASE_FIXTURE(Naming, "what an input method composes shows at the caret until it is typed") {
    compose("やま");
    CHECK(shows("\nやま\n"));
    app.handle(platform::TextTyped{"山"});
    app.handle(platform::TextTyped{"!"});
    press("Left");
    compose("だ");
    CHECK(shows("\n山だ!\n"));
    press("Backspace");
    press("Return");
    CHECK(shows("\n山だ!\n"));
    app.handle(platform::TextTyped{"田"});
    press("Return");
    CHECK(kept == "山田!");
}

TEST_CASE_FIXTURE(Naming, "a composition that is given up leaves the name as it was") {
    compose("や");
    compose("");
    CHECK(shows("\nPlayer\n"));
    compose("や");
    press("Escape");
    CHECK(shows("\nPlayer\n"));
}

TEST_CASE_FIXTURE(Naming, "a held Space does not replace the name, and a long one is cut to fit") {
    repeat(3, [&] { app.handle(platform::TextTyped{" "}); });
    app.handle(platform::TextTyped{"\u3000\u200b"});
    CHECK(shows("\nPlayer\n"));
    app.handle(platform::TextTyped{std::string(30, 'x')});
    press("Return");
    CHECK(kept == std::string(24, 'x'));
}
