#pragma once

#include "app/ui/menu.hpp"

namespace flakfall {

/// Asks before something that cannot be undone. Esc, and the first answer, go back.
class QuestionScreen final : public Screen {
public:
    QuestionScreen(Shell& shell, std::string question, std::string no, std::string yes,
                   std::function<void()> on_yes)
        : shell_(shell), question_(std::move(question)),
          menu_(shell, 350,
                {{std::move(no), [&shell] { shell.screens.pop(); }, "ESC"},
                 {std::move(yes), std::move(on_yes)}}) {}

    void handle(const WindowEvent& event) override {
        if (is_press(event, Key::escape)) {
            shell_.play(shell_.look().sounds.menu_back);
            shell_.screens.pop();
        } else {
            menu_.handle(event);
        }
    }

    void draw(Frame& frame, bool /*on_top*/) override {
        draw_page(frame.overlay, shell_.look().colors, question_, 260, shell_.look().colors.text);
        menu_.draw(frame.overlay);
    }

    bool stops_time() const override { return true; }

private:
    Shell& shell_;
    std::string question_;
    Menu menu_;
};

} // namespace flakfall
