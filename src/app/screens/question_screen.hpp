#pragma once

#include "app/screens/page_screen.hpp"
#include "core/utf8.hpp"

#include <utility>

namespace flakfall::app {

/// Asks before something that cannot be undone. Esc, and the first answer, go back.
class QuestionScreen final : public PageScreen {
public:
    struct Words {
        text::Phrase question;
        text::Message consequence;
        text::Phrase no;
        text::Phrase yes;
    };

    QuestionScreen(ui::UiContext& ui, Navigator& screens, Words words, ui::Action on_yes)
        : PageScreen(ui, screens), words_(std::move(words)), on_yes_(std::move(on_yes)) {}

    bool stops_time() const override { return true; }

private:
    ui::Widget describe(const text::Translator& say) override {
        return ui::dialog(
                   ui::column(
                       ui::line(upper_case(say(words_.question)), {32, true, 0.1F}, colors().text,
                                Align::centre)
                           .height(52),
                       ui::paragraph(say(words_.consequence), {18}, colors().muted, Align::centre)
                           .height(48),
                       ui::button_row(ui_, {back_button(words_.no), {say(words_.yes), on_yes_}},
                                      {300, 48})
                           .padding(0, 16)),
                   700, colors().warning)
            .painted(ui::veil(colors().panel.faded(0.84F)));
    }

    Words words_;
    ui::Action on_yes_;
};

} // namespace flakfall::app
