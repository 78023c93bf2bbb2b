#pragma once

#include "app/editor/editor_state.hpp"

#include <optional>
#include <vector>

namespace flakfall::app {

/// A point on the editor's field that can be dragged.
struct Handle {
    enum class Kind { entry, target, last_entry, last_target, corner, new_corner, post };

    Kind kind = Kind::entry;
    missions::Thing thing{};
    Vec2 at{};
    std::size_t corner = 0; ///< Which of its land's corners it is, or comes after.
};

/// Every sortie's entry and every turret and city, and then the further handles of what is
/// selected.
std::vector<Handle> handles_of(const EditorState& state);

/// The handle at a point of the field. Of several entries there, it is a selected one, or else the
/// nearest in time.
std::optional<Handle> handle_at(const EditorState& state, Vec2 point);

/// The sortie whose line passes a point, or else the land that covers it.
std::optional<missions::Thing> thing_at(const EditorState& state, Vec2 point);

/// Changes a draft for one of its handles being dragged to `point`.
void drag_handle(const EditorState& state, const Handle& handle, Vec2 point,
                 missions::Draft& draft);

/// What dragging a handle does.
text::Phrase help_for(const Handle& handle);

} // namespace flakfall::app
