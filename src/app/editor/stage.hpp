#pragma once

#include "app/editor/handles.hpp"
#include "draw/viewport.hpp"
#include "ui/widget.hpp"

#include <optional>
#include <string>
#include <vector>

namespace flakfall::app {

/// The editor's field, and what the mouse does on it.
class Stage {
public:
    explicit Stage(EditorState& state) : state_(state) {}

    /// Its child named `field` is where the field is to be drawn.
    ui::Widget describe();

    /// What a click or a drag would do where the pointer is; empty over nothing.
    std::string help() const;

    /// Removes the corner of land under the pointer.
    void right_click();

    /// Whether land is being dragged. Land is slow to draw, so only its outline follows until it is
    /// let go.
    bool is_shaping_land() const;

private:
    enum class Drag { none, undecided, handle, things, sortie, land, box };

    Viewport viewport() const;
    std::optional<Vec2> pointer() const;
    const missions::Crossing* crossing_at(Vec2 point) const;
    void grip(const ui::Grip& grip);
    void press(Vec2 point);
    Drag decide() const;
    void move(Vec2 point);
    void release(Vec2 point);
    void select_within(Rect box);
    void paint(const ui::Canvas& canvas) const;

    EditorState& state_;
    Rect box_{};
    Drag drag_ = Drag::none;
    std::optional<Handle> handle_;
    std::optional<missions::Thing> thing_; ///< What was under the press.
    bool was_selected_ = false;
    missions::Draft before_;   ///< The draft as the drag began.
    std::vector<Vec2> stroke_; ///< Where the drag has been.
};

} // namespace flakfall::app
