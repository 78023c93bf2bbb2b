#pragma once

#include "app/editor/editor_state.hpp"
#include "ui/widget.hpp"

#include <vector>

namespace flakfall::app {

/// The row of the editor's tools: undo, redo, copy, mirror, delete and snap.
std::vector<ui::Widget> tool_buttons(EditorState& state);

/// Does what a key, or pasting, does in the editor. Returns whether the event was such a command.
bool handle_editor_command(EditorState& state, const platform::WindowEvent& event);

} // namespace flakfall::app
