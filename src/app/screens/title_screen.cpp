#include "app/screens/title_screen.hpp"

#include "app/screens/mods_screen.hpp"
#include "app/screens/play_screen.hpp"
#include "app/screens/question_screen.hpp"
#include "sim/components/pixel_looks.hpp"
#include "view/lettering.hpp"

namespace flakfall {
namespace {

constexpr float menu_top = 330;
constexpr int demo_head_start = 14 * ticks_per_second; // So that it opens on a busy sky.
constexpr double seconds_between_demos = 3;

/// The name of the item before or after the one named, going round.
template <typename Item>
Name turned(const std::vector<Item>& items, Name name, int direction) {
    const auto count = std::ssize(items);
    const auto current = std::ranges::find(items, name, &Item::name) - items.begin();
    return items[static_cast<std::size_t>((current + direction + count) % count)].name;
}

} // namespace

TitleScreen::TitleScreen(Shell& shell) : shell_(shell), menu_(shell, menu_top, items()) {
    start_demo();
}

std::vector<MenuItem> TitleScreen::items() {
    Shell& shell = shell_;
    std::vector<MenuItem> list{
        {"Play", [&shell] { shell.screens.restart_with<PlayScreen>(shell); }},
        {.label = "Mode",
         .turn =
             [this](int direction) {
                 shell_.mode = turned(shell_.content->rules->modes, shell_.mode, direction);
                 menu_.replace(items());
             },
         .value = [&shell] { return as_words(shell.spell(shell.mode)); }},
    };
    if (shell.mode_has<Mode>()->difficulties) {
        list.push_back({.label = "Difficulty",
                        .turn =
                            [&shell](int direction) {
                                shell.difficulty = turned(shell.content->rules->difficulties,
                                                          shell.difficulty, direction);
                            },
                        .value = [&shell] { return as_words(shell.spell(shell.difficulty)); }});
    }
    if (shell.mode_has<Rounds>() != nullptr) {
        list.push_back({.label = "Players",
                        .turn = [&shell](int) { shell.players = shell.players % most_players + 1; },
                        .value = [&shell] { return std::to_string(shell.players); }});
    }
    if (shell.mode_has<ThreeButtons>() != nullptr) {
        list.push_back({.label = "Fire with",
                        .turn =
                            [&shell](int) {
                                shell.preferences.set_one_button(!shell.preferences.one_button());
                            },
                        .value =
                            [&shell] {
                                return shell.preferences.one_button() ? "one button"
                                                                      : "three buttons";
                            }});
    }
    list.push_back({"Mods", [&shell] { shell.screens.push(std::make_unique<ModsScreen>(shell)); }});
    list.push_back({"Quit", [&shell] { shell.screens.clear(); }});
    return list;
}

void TitleScreen::reload() {
    demo_->reload(shell_.content);
    menu_.replace(items());
}

void TitleScreen::start_demo() {
    const Content& content = *shell_.content;
    demo_.emplace(shell_.content,
                  Setup{content.defaults.mode, Shell::fresh_seed(), content.defaults.difficulty},
                  find_named(content.bots, content.defaults.title_bot));
    for (int tick = 0; tick < demo_head_start; ++tick) {
        demo_->tick();
    }
    demo_over_seconds_ = 0;
}

void TitleScreen::handle(const WindowEvent& event) {
    if (is_press(event, Key::escape)) {
        shell_.play(shell_.look().sounds.menu_back);
        shell_.screens.push(std::make_unique<QuestionScreen>(
            shell_, "QUIT FLAKFALL?", "Stay", "Quit", [this] { shell_.screens.clear(); }));
    } else {
        menu_.handle(event);
    }
}

void TitleScreen::update(double seconds) {
    shell_.music = shell_.look().sounds.title_music;
    demo_->advance(seconds);
    demo_->take_cues();
    const bool over = demo_->world().outcome != Outcome::playing || demo_->world().runaway;
    demo_over_seconds_ += over ? seconds : 0;
    if (demo_over_seconds_ > seconds_between_demos) {
        start_demo();
    }
}

void TitleScreen::draw(Frame& frame, bool on_top) {
    demo_->draw({}, shell_.measure, frame);
    if (!on_top) {
        return;
    }
    const Look& look = shell_.look();
    const float middle = overlay_size.x / 2;
    frame.overlay.add(Picture{look.images.logo, {middle, 165}, {768, 168}});
    const std::int64_t best = shell_.scores.best(shell_.score_table());
    add_shadowed(frame.overlay, look.colors,
                 {best > 0 ? "BEST SCORE  " + with_commas(best) : "HOLD THE SKY.  SAVE THE CITIES.",
                  {middle, 274},
                  {18, best > 0, 0.2F},
                  best > 0 ? look.colors.reward : look.colors.text,
                  Align::centre});
    menu_.draw(frame.overlay);
}

} // namespace flakfall
