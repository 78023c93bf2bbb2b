#pragma once

#include "app/app_context.hpp"
#include "ui/menu.hpp"
#include "ui/panels.hpp"

namespace flakfall::app {

/// A page with a heading and a menu, from which Esc goes back.
class MenuScreen : public Screen {
public:
    void handle(const platform::WindowEvent& event) override {
        if (ui::is_press(event, platform::Key::escape)) {
            app_.play(app_.look().sounds.menu_back);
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
    MenuScreen(AppContext& app, std::string heading, ui::MenuLayout layout)
        : app_(app), menu_(app, layout), heading_(std::move(heading)) {}

    virtual void draw_background(DrawList& list) { ui::draw_backdrop(list, app_, heading_); }
    virtual void draw_body(DrawList& /*list*/) {}
    virtual void go_back() { app_.screens.pop(); }

    ui::MenuItem back_item(std::string label = "Back") {
        return {std::move(label), [this] { go_back(); }, ui::back_key};
    }
    const Palette& colors() const { return app_.look().colors; }

    AppContext& app_;
    ui::Menu menu_;

private:
    std::string heading_;
};

/// For a page that is a table: eleven rows under the heading.
constexpr ui::MenuLayout table_layout{123, 960, 42, 11};

} // namespace flakfall::app
