#pragma once

#include "support/game_in_window.hpp"
#include "support/game_without_window.hpp"
#include "support/layout_faults.hpp"

#include <bit>
#include <regex>
#include <typeinfo>

namespace flakfall {

/// The game with its real fonts in a window of a given size, and unless that is a phone's at the
/// largest text size. It gathers the faults of each screen that it is asked to inspect. If
/// FLAKFALL_PICTURES names a folder, a few pictures of each screen are saved there.
class ScreenInspection {
public:
    ScreenInspection(Vec2 size, std::shared_ptr<const text::Language> language)
        : window_(unseen(size)), is_translated_(language->code == "long") {
        const auto content = std::make_shared<Content>(*plain_content());
        app.profile.preferences.change(
            [&](storage::Settings& settings) { settings.language = language->code; });
        content->languages = stock_with_languages()->languages;
        if (is_translated_) {
            content->languages = {std::move(language)};
        }
        app.adopt(content);
        app.ui.window_size = size;
        app.next.choice.seed = 1;
        app.profile.exports_folder = home.path();
        window_.use(content->media, {});
        const Field& text_size = *find_field(fields_of<storage::Settings>(), "text_size");
        if (app.ui.is_small()) {
            window_.set_least_text(ui::least_text_pixels);
        } else {
            window_.set_text_scale(static_cast<float>(text_size.accepts.most) / 100);
        }
    }

    void press(const std::string& key) {
        app.handle(key_event(key));
        app.handle(platform::Released{"key:" + key});
    }

    void wait(double seconds) {
        repeat(static_cast<int>(seconds * 10), [&] { app.screens.update(0.1); });
    }

    /// Presses the button with this English label.
    void choose(text::Phrase label) {
        draw();
        const ui::Boxes& boxes = app.screens.top().boxes();
        const auto found =
            std::ranges::find(boxes, app.ui.translator()(label),
                              [](const ui::Box& box) { return box.widget->does.id; });
        REQUIRE_MESSAGE((found != boxes.end()), std::string{label.key});
        ui::Action{found->widget->does.press}();
    }

    void inspect(const std::string& where, const ui::Boxes& boxes, Frame frame) {
        const DrawList& overlay = frame.overlay;
        std::set<std::string> found = box_faults(boxes, app.ui.sheet().size(), shows_modders_text);
        const bool has_tip = std::ranges::count(boxes, ui::BoxIndex{}, &ui::Box::parent) > 1;
        // What is swiped passes under the bars, and out of the window.
        if (!has_tip &&
            std::ranges::none_of(boxes, [](const ui::Box& box) { return box.overflow > 0; })) {
            found.merge(label_faults(
                overlay, app.ui.sheet().to_overlay({{}, app.ui.sheet().size()}), app.ui.measure));
        }
        if (app.ui.is_small()) {
            found.merge(phone_faults(boxes));
        }
        for (const Label& label : items_of<Label>(overlay)) {
            if (is_translated_ && !shows_modders_text && has_english(label.text)) {
                found.insert("is not translated: " + label.text);
            }
        }
        for (const std::string& fault : found) {
            faults.insert(where + ": " + fault);
        }
        save_picture(where + tab_of(boxes), frame);
    }

    /// Inspects the top screen as it is.
    void look() {
        Frame frame = draw();
        const app::Screen& top = app.screens.top();
        std::cmatch name;
        std::regex_search(typeid(top).name(), name, class_name_);
        seen.insert(name.str());
        inspect(name.str(), top.boxes(), std::move(frame));
    }

    /// Inspects each tab of the top screen, with each choice made and each list scrolled through.
    void explore() {
        const auto open_tab = [&] {
            draw();
            return tab_of(app.screens.top().boxes());
        };
        const std::string first_tab = open_tab();
        do {
            look();
            const bool has_rows_to_see =
                std::ranges::any_of(app.screens.top().boxes(), [](const ui::Box& box) {
                    return box.widget->does.choose || box.has_scroll_bar();
                });
            for (std::size_t stop =
                     has_rows_to_see ? ui::focus_stops(app.screens.top().boxes()).size() : 0;
                 stop-- > 0;) {
                const ui::Boxes& boxes = app.screens.top().boxes();
                if (const ui::Action choose =
                        boxes[ui::focus_stops(boxes).at(stop)].widget->does.choose) {
                    choose();
                } else {
                    press("Down");
                }
                look();
            }
            if (!first_tab.empty()) {
                press("E");
            }
        } while (open_tab() != first_tab);
    }

    TempFolder home;

private:
    static platform::WindowOptions unseen(Vec2 size) {
        GameInWindow::unseen();
        return {static_cast<int>(size.x), static_cast<int>(size.y)};
    }

    static std::string tab_of(const ui::Boxes& boxes) {
        const auto tab = std::ranges::find(boxes, "open tab",
                                           [](const ui::Box& box) { return box.widget->does.id; });
        return tab != boxes.end() ? words_near(boxes, static_cast<std::size_t>(tab - boxes.begin()))
                                  : "";
    }

    /// Saves the first, second, fourth, eighth... sight of each screen.
    void save_picture(const std::string& name, Frame& frame) {
        const char* folder = SDL_getenv("FLAKFALL_PICTURES");
        if (const unsigned sight = ++sights_[name];
            folder != nullptr && std::has_single_bit(sight)) {
            frame.seconds = clock_ +=
                60; // Long enough for the flash guard to forget the screen before.
            window_.present(frame);
            SDL_SaveBMP(SDL_GetWindowSurface(GameInWindow::shown_window()),
                        fmt::format("{}/{}-{}-{}-{}.bmp", folder, app.profile.settings().language,
                                    app.ui.window_size.x, name, sight)
                            .c_str());
        }
    }

    Frame draw() {
        if (app.ui.is_small()) {
            app.ui.devices.expect(platform::InputDevice::touch);
        }
        Frame frame;
        app.screens.draw(frame);
        return frame;
    }

    /// Paths, the default name, a table's code and the names engraved on keys are in no language.
    bool has_english(const std::string& words) const {
        return words.find_first_of("/\\") == std::string::npos && !contains(words, ".flakfall") &&
               words != app.profile.settings().name && std::regex_search(words, english_word_);
    }

    platform::Window window_;
    bool is_translated_;
    double clock_ = 0;
    std::map<std::string, unsigned> sights_;
    std::regex class_name_{"[A-Z][A-Za-z]*Screen"};
    std::regex english_word_{"(^|[^0-9a-f])([A-Za-z][g-z]|[g-z][a-z]|[A-Z]{3})"};

public:
    app::App app{plain_content(), window_.text_measure(), storage::Preferences{home.path()},
                 home.path()};
    bool shows_modders_text = false; ///< Such text is in English, and may end in an ellipsis.
    std::set<std::string> faults;
    std::set<std::string> seen; ///< The class names of the screens that were inspected.
};

} // namespace flakfall
