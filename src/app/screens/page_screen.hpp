#pragma once

#include "app/navigator.hpp"
#include "app/screen.hpp"
#include "ui/interface.hpp"
#include "ui/widgets/frames.hpp"
#include "ui/widgets/page.hpp"

namespace flakfall::app {

/// A screen that consists of widgets, and is drawn only while it is on top.
class PageScreen : public Screen {
public:
    void handle(const platform::WindowEvent& event) override { interface_.handle(event); }

    void draw(Frame& frame, bool on_top) override {
        if (on_top) {
            interface_.draw(frame.overlay);
        }
    }

    const ui::Boxes& boxes() const override { return interface_.boxes(); }
    bool is_static() const override { return true; }

protected:
    PageScreen(ui::UiContext& ui, Navigator& screens) : ui_(ui), screens_(screens) {}

    /// Says what the screen contains now, in the words of `say`.
    virtual ui::Widget describe(const text::Translator& say) = 0;

    virtual void go_back() { screens_.pop(); }

    ui::Button back_button(text::Phrase label = "Back"_t) {
        return {ui_.translator()(label), [this] { go_back(); }, ui::back_key};
    }

    const Palette& colors() const { return ui_.look().colors; }

    ui::UiContext& ui_;
    Navigator& screens_;
    ui::Interface interface_{ui_, [this] { return describe(ui_.translator()); }};
};

} // namespace flakfall::app
