#pragma once

#include "app/editor/editor_state.hpp"
#include "ui/widget.hpp"

#include <vector>

namespace flakfall::app {

// The rows of each tab of the editor's panel.

std::vector<ui::Widget> attack_rows(EditorState& state);
std::vector<ui::Widget> place_rows(EditorState& state);
std::vector<ui::Widget> defence_rows(EditorState& state);
std::vector<ui::Widget> card_rows(EditorState& state);
std::vector<ui::Widget> medal_rows(EditorState& state);
std::vector<ui::Widget> word_rows(EditorState& state);

/// The threats that the editor offers: those of the game's waves, the carriers of power-ups, the
/// bosses, and any other that the draft sends.
std::vector<Name> threats_on_offer(const EditorState& state);

} // namespace flakfall::app
