#pragma once

#include "app/navigator.hpp"
#include "ui/menu.hpp"
#include "ui/panels.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// A page with a heading and a menu, from which Esc goes back.
class MenuScreen : public Screen {
public:
    void handle(const platform::WindowEvent& event) override {
        if (ui::is_press(event, platform::Key::escape)) {
            ui_.play(ui_.look().sounds.menu_back);
            go_back();
        } else {
            menu_.handle(event);
        }
    }

    void draw(Frame& frame, bool on_top) override {
        if (on_top) {
            draw_background(frame.overlay);
            draw_body(frame.overlay);
            menu_.draw(frame.overlay);
        }
    }

    bool is_static() const override { return true; }

protected:
    MenuScreen(ui::UiContext& ui, Navigator& screens, std::string heading, ui::MenuLayout layout)
        : ui_(ui), screens_(screens), menu_(ui_, layout), heading_(std::move(heading)) {}

    virtual void draw_background(DrawList& list) { ui::draw_backdrop(list, ui_, heading_); }
    virtual void draw_body(DrawList& /*list*/) {}
    virtual void go_back() { screens_.pop(); }

    ui::MenuItem back_item(std::string label = "Back") {
        return {std::move(label), [this] { go_back(); }, ui::back_key};
    }
    const Palette& colors() const { return ui_.look().colors; }

    ui::UiContext& ui_;
    Navigator& screens_;
    ui::Menu menu_;

private:
    std::string heading_;
};

/// For a page that is a table: eleven rows under the heading.
constexpr ui::MenuLayout table_layout{123, 960, 42, 11};

} // namespace flakfall::app
