#pragma once

#include "ui/focus.hpp"
#include "ui/ui_context.hpp"

#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <utility>

namespace flakfall::ui {

/// Shows a tree of widgets, and does all pointing, focus, scrolling and activation for it.
///
/// A click counts when the button is released on the widget on which it was pressed. The second
/// click of a double click counts only on a widget that took the first, and that `repeats`. A
/// finger presses in the same way, unless it swipes. While it is down, it points.
class Interface {
public:
    /// `describe` makes the widgets. It is called for each frame and each press.
    Interface(UiContext& ui, std::function<Widget()> describe)
        : ui_(ui), describe_(std::move(describe)) {}

    /// Returns whether a widget took the event.
    bool handle(const platform::WindowEvent& event);
    void draw(DrawList& overlay);

    // What the arrows and the confirm key do, for a screen on which other keys do the same.
    void move(Nudge way);
    void confirm();
    void press(const std::string& id);

    /// Makes the widgets ignore every press, until they have been seen for a moment and the player
    /// has stopped pressing. For widgets that appear while the player may be firing.
    void wait_for_calm();
    /// Counts the time for `wait_for_calm`. The wait goes on while `may_end` is false.
    void update(double seconds, bool may_end = true);
    /// Tells `wait_for_calm` of an event that is not given to `handle`.
    void count_press(const platform::WindowEvent& event);
    bool is_waiting() const { return is_waiting_; }
    /// Whether a press has been ignored in the present wait.
    bool has_ignored_a_press() const { return is_waiting_ && since_press_ < since_wait_began_; }
    bool is_dragging() const { return is_dragging_; }

    /// While the mouse is in use, nothing has the focus unless it is pointed at.
    bool focus_needs_pointing = false;

    /// The help of the widget that is pointed at, or else of the one with the focus.
    const std::string& help() const { return help_; }

    /// Makes the widgets anew and lays them out. The boxes last until the next call of any method.
    const Boxes& refresh();
    /// The boxes as they were last laid out.
    const Boxes& boxes() const { return boxes_; }
    /// The place of a widget on the overlay, as it was last laid out.
    std::optional<Rect> place_of(const std::string& id) const;

private:
    void build();
    void place();
    void settle_focus();
    void draw_box(DrawList& overlay, const Box& box, bool is_lit, bool is_pointed);
    BoxIndex find(const std::string& id) const;
    const Behaviour& does(std::size_t index) const { return boxes_[index].widget->does; }
    Vec2 pointer() const {
        return ui_.uses_fingers() ? finger_point_.value_or(Vec2{-1, -1})
                                  : ui_.sheet().from_pixels(ui_.pointer);
    }
    BoxIndex pointed() const;
    bool is_lit(std::size_t index, BoxIndex under_pointer) const;

    void run(Action action, Sound sound);
    void give_focus(std::size_t index);
    bool step(Nudge way);
    bool handle_key(const platform::WindowEvent& event);

    // These are in interface_pointer.cpp.
    void point();
    bool begin_click(bool is_double);
    bool end_click();
    void drag(Grip::Phase phase);
    bool turn_wheel(int direction);

    // These are in interface_fingers.cpp.
    bool finger_lands(const platform::FingerPressed& finger);
    bool finger_moves(const platform::FingerMoved& finger);
    bool finger_lifts(const platform::FingerLifted& finger);

    /// The finger that has landed on a target, or on something that scrolls.
    struct Finger {
        int id = 0;
        Vec2 start;
        double seconds = 0;
        std::string swiped_id;
        Scroll scroll; ///< As it was when the finger landed.
        bool is_swiping = false;
    };

    UiContext& ui_;
    std::function<Widget()> describe_;
    Widget root_;
    Boxes boxes_;
    Scrolls scrolls_;
    BoxIndex focus_;
    std::string focus_id_;
    std::string revealed_id_; ///< The last focus that was scrolled into view.
    std::string help_;
    std::string held_id_;    ///< The widget on which the left button went down.
    std::string clicked_id_; ///< The widget that took the last click.
    std::optional<Finger> finger_;
    std::optional<Vec2> finger_point_;
    bool is_dragging_ = false;
    bool is_pointing_ = true; ///< The pointer was used more lately than the arrows.
    bool is_waiting_ = false;
    double since_wait_began_ = 0;
    double since_press_ = std::numeric_limits<double>::infinity();
};

} // namespace flakfall::ui
