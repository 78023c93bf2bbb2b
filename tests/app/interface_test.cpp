#include "support/game_without_window.hpp"
#include "support/layout_faults.hpp"
#include "ui/widgets/page.hpp"

using namespace flakfall;

namespace {

/// An interface over whatever widgets a test describes.
struct Widgets : GameWithoutWindow {
    std::function<ui::Widget()> describe;
    ui::Interface interface {
        app.ui, [this] { return describe(); }
    };
    std::string pressed;

    ui::Widget button(const std::string& name) {
        return ui::button(app.ui, {name, [this, name] { pressed += name; }});
    }

    void send(const platform::WindowEvent& event) {
        app.ui.devices.handle(event);
        interface.handle(event);
    }

    void point_at(const std::string& id) {
        interface.refresh();
        app.ui.pointer = interface.place_of(id).value().centre();
        send(platform::PointerMoved{app.ui.pointer});
    }

    void down(bool is_double = false) {
        send(platform::PointerPressed{app.ui.pointer, platform::Button::left, is_double});
    }
    void up() { send(platform::Released{"mouse:left"}); }

    Rect rect_of(std::size_t index) { return interface.refresh().at(index).rect; }

    std::string drawn() {
        DrawList list;
        interface.draw(list);
        return text_of(list);
    }
};

} // namespace

TEST_CASE_FIXTURE(Widgets, "a row shares out the room to spare, and gives way where it is short") {
    describe = [] { return ui::row(ui::spacer(9).width(280), ui::filler(), ui::filler().grow(3)); };
    CHECK(rect_of(2).size.x == 250);
    CHECK(rect_of(3).corner.x == 530);
    describe = [] {
        return ui::row(ui::spacer(9).width(280).rigid(), ui::spacer(9).width(500),
                       ui::spacer(9).width(1500));
    };
    CHECK(rect_of(1).size.x == 280);
    CHECK(rect_of(2).size.x == 250);
}

TEST_CASE_FIXTURE(Widgets, "a line gets smaller and then wraps, and its box grows to hold it") {
    std::string words = "aaaa bbbb cccc";
    describe = [&] { return ui::column(ui::line(words, {20}, {}).width(120).height(24)); };
    CHECK(drawn() == "aaaa bbbb cccc\n");
    CHECK(interface.boxes()[1].text.style.size == 17);
    words += " dddd eeee";
    CHECK(drawn() == "aaaa bbbb cccc\ndddd eeee\n");
    CHECK(rect_of(1).size.y > 28);
}

TEST_CASE_FIXTURE(Widgets, "widgets are laid out for the whole window, whatever its shape") {
    describe = [] { return ui::filler().named("all"); };
    for (const Vec2 window : {Vec2{800, 600}, Vec2{2560, 1080}}) {
        app.ui.window_size = window;
        interface.refresh();
        const Rect all = interface.place_of("all").value();
        const Viewport overlay{overlay_size, window};
        CHECK(length(overlay.to_pixels(all.corner)) < 0.01F);
        CHECK(distance(overlay.to_pixels(all.corner + all.size), window) < 0.01F);
    }
}

TEST_CASE_FIXTURE(Widgets, "a click counts only if it began and ended on the widget") {
    bool has_second = false;
    describe = [&] { return ui::column(button("a"), has_second ? button("b") : ui::spacer(40)); };
    point_at("a");
    down();
    CHECK(pressed.empty());
    up();
    CHECK(pressed == "a");

    down();
    app.ui.pointer.y += 40;
    up();
    down();
    has_second = true;
    up();
    CHECK(pressed == "a");
    down();
    up();
    CHECK(pressed == "ab");
}

TEST_CASE_FIXTURE(Widgets, "a double click counts once, unless the widget repeats") {
    describe = [&] { return ui::column(button("a"), button("b").repeats()); };
    for (const char* id : {"a", "b"}) {
        point_at(id);
        for (const bool is_double : {false, true}) {
            down(is_double);
            up();
        }
    }
    CHECK(pressed == "abb");
}

TEST_CASE_FIXTURE(Widgets, "arrows go through a list to its end, scrolling it, and then on") {
    describe = [&] {
        ui::Widget list = ui::column().scrolls().height(100);
        for (const char* name : {"a", "b", "c", "d", "e"}) {
            list.add(button(name));
        }
        return ui::column(std::move(list), ui::row(button("x"), button("y")));
    };
    CHECK(drawn() == "A\nB\nX\nY\n");
    for (const char* key : {"Down", "Down", "Down", "Down", "Down", "Right", "Down"}) {
        send(key_event(key));
        send(key_event("Return"));
        if (pressed == "bcd") {
            CHECK(drawn() == "C\nD\nX\nY\n");
        }
    }
    CHECK(pressed == "bcdexya");
    send(platform::WheelTurned{-1});
    CHECK(drawn() == "B\nC\nX\nY\n");
    send(key_event("Return"));
    CHECK(pressed.back() == 'b');
}

TEST_CASE_FIXTURE(Widgets, "the search for layout faults finds each kind") {
    const auto faults = [&] { return box_faults(interface.refresh(), overlay_size, false); };
    using Faults = std::set<std::string>;
    describe = [&] { return ui::column(button("a"), button("b")); };
    CHECK(faults().empty());
    describe = [] { return ui::column(ui::line("unbreakable", {20}, {}).width(30)); };
    CHECK(faults() == Faults{"is cut off: unbreakable"});
    describe = [] { return ui::column(ui::line("aa bb cc", {20}, {}).cut_to(1).width(30)); };
    CHECK(faults() == Faults{"is cut off: aa bb cc"});
    describe = [] { return ui::row(ui::line("wide", {20}, {}).width(1300).rigid()); };
    CHECK(faults() == Faults{"sticks out: wide"});
    describe = [&] { return ui::stack(button("a"), button("b")); };
    CHECK(faults() == Faults{"overlaps a target: B"});
    DrawList list;
    interface.draw(list);
    CHECK(label_faults(list, {{}, overlay_size}, letters) == Faults{"overlap: A | B"});
}
