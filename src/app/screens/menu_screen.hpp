#pragma once

#include "app/app_context.hpp"
#include "ui/menu.hpp"

namespace flakfall {

/// A page with a heading and a menu, from which Esc goes back.
class MenuScreen : public Screen {
public:
    void handle(const WindowEvent& event) override {
        if (is_press(event, Key::escape)) {
            app_.play(app_.look().sounds.menu_back);
            go_back();
        } else {
            menu_.handle(event);
        }
    }

    void draw(Frame& frame, bool on_top) override {
        if (on_top) {
            draw_page(frame.overlay, colors(), heading_, heading_y_, colors().text);
            draw_body(frame.overlay);
            menu_.draw(frame.overlay);
        }
    }

protected:
    MenuScreen(AppContext& app, std::string heading, MenuLayout layout, float heading_y = 66)
        : app_(app), menu_(app, layout), heading_(std::move(heading)), heading_y_(heading_y) {}

    virtual void draw_body(DrawList& /*list*/) {}
    virtual void go_back() { app_.screens.pop(); }

    MenuItem back_item(std::string label = "Back") {
        return {std::move(label), [this] { go_back(); }, "ESC"};
    }
    const Palette& colors() const { return app_.look().colors; }

    AppContext& app_;
    Menu menu_;

private:
    std::string heading_;
    float heading_y_;
};

/// For a page that is a table: eleven rows under the heading.
constexpr MenuLayout table_layout{144, 800, 42, 11};

} // namespace flakfall
