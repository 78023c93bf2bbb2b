#pragma once

#include "app/screens/menu_screen.hpp"
#include "ui/text_box.hpp"

namespace flakfall::app {

/// Asks before something that cannot be undone. Esc, and the first answer, go back.
class QuestionScreen final : public MenuScreen {
public:
    struct Words {
        std::string question;
        std::string consequence;
        std::string no;
        std::string yes;
    };

    QuestionScreen(ui::UiContext& ui, Navigator& screens, Words words, std::function<void()> on_yes)
        : MenuScreen(ui, screens, "", {.top = 390, .width = 300, .step = 56, .across = true}),
          words_(std::move(words)) {
        menu_.replace({back_item(words_.no), {words_.yes, std::move(on_yes)}});
    }

    bool stops_time() const override { return true; }

private:
    void draw_background(DrawList& list) override {
        constexpr Rect box = Rect::around({overlay_middle, 330}, {700, 240});
        list.add(Veil{colors().panel.faded(0.84F)});
        ui::add_captioned_frame(list, ui_, box, "", colors().warning);
        ui::add_line(list, ui_.measure,
                     {words_.question,
                      {overlay_middle, 266},
                      {32, true, 0.1F},
                      colors().text,
                      Align::centre},
                     box.size.x - 40);
        ui::add_line(
            list, ui_.measure,
            {words_.consequence, {overlay_middle, 316}, {18}, colors().muted, Align::centre},
            box.size.x - 40);
    }

    Words words_;
};

} // namespace flakfall::app
