#pragma once

#include "app/editor/editor_state.hpp"
#include "draw/viewport.hpp"
#include "ui/widget.hpp"

#include <optional>
#include <span>

namespace flakfall::app {

/// Draws on the editor's field, in the field's units, and within the stage's box.
struct StagePen {
    const ui::Canvas& canvas;
    Viewport field;

    void line(Vec2 from, Vec2 to, float width, Color color) const;
    void outline(std::span<const Vec2> corners, float width, Color color) const;

    /// `radius` and `width` are in the sheet's units.
    void ring(Vec2 centre, float radius, float width, Color color) const;
};

/// Draws the courses, their crossings, the selection and the handles. `pointer` is on the field.
void draw_stage_marks(const StagePen& pen, const EditorState& state, std::optional<Vec2> pointer);

} // namespace flakfall::app
