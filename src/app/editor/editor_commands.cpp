#include "app/editor/editor_commands.hpp"

#include "app/editor/form_rows.hpp"

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

namespace flakfall::app {
namespace {

/// Changes the selected things, if there are any.
void change_selected(
    EditorState& state, std::string_view gesture,
    const std::function<void(missions::Draft&, const missions::Selection&)>& edit) {
    if (!state.editing.selection.empty()) {
        state.editing.change(gesture,
                             [&](missions::Draft& draft) { edit(draft, state.editing.selection); });
    }
}

void copy_selected(EditorState& state) {
    change_selected(state, "", [&](missions::Draft& draft, const missions::Selection& selection) {
        state.editing.selection = missions::copy_things(draft, selection, state.editing.names);
    });
}

void delete_selected(EditorState& state) {
    change_selected(state, "", missions::delete_things);
    state.editing.selection.clear();
}

void toggle_snapping(EditorState& state) {
    state.snaps = !state.snaps;
    if (state.snaps) {
        change_selected(state, "", missions::snap_things);
    }
}

/// With nothing selected, the cursor moves in place of it.
void nudge_in_time(EditorState& state, int direction) {
    const float seconds =
        static_cast<float>(direction) * state.time_step() * (state.is_shift_held() ? 10.0F : 1.0F);
    if (state.editing.selection.empty()) {
        state.cursor = std::clamp(missions::snapped(state.cursor + seconds, state.time_step()),
                                  0.0F, missions::latest_sortie);
    }
    change_selected(state, "nudge in time",
                    [&](missions::Draft& draft, const missions::Selection& selection) {
                        missions::delay_sorties(draft, selection, seconds);
                    });
}

/// Selects the land, or the turrets and cities, on their tabs, and on any other the sorties.
void select_all_of_tab(EditorState& state) {
    using Kind = missions::Thing::Kind;
    state.editing.selection = missions::everything_in(state.draft());
    std::erase_if(state.editing.selection, [&](const missions::Thing& thing) {
        return state.tab == EditorTab::place     ? thing.kind != Kind::land
               : state.tab == EditorTab::defence ? thing.kind < Kind::turret
                                                 : thing.kind != Kind::sortie;
    });
}

bool handle_ctrl_key(EditorState& state, char letter) {
    switch (letter) {
    case 'z': state.is_shift_held() ? state.editing.redo() : state.editing.undo(); break;
    case 'y': state.editing.redo(); break;
    case 'd': copy_selected(state); break;
    case 'c': state.has_copied = !state.editing.selection.empty(); break;
    case 'a': select_all_of_tab(state); break;
    default: return false;
    }
    return true;
}

} // namespace

std::vector<ui::Widget> tool_buttons(EditorState& state) {
    missions::Editing& editing = state.editing;
    const auto when = [](bool can, ui::Action press) {
        return can ? std::move(press) : ui::Action{};
    };
    const bool has_any = !editing.selection.empty();
    std::vector<ui::Widget> buttons;
    buttons.push_back(tool_button(state, "Undo"_t, "Takes back the last change (Ctrl+Z)."_t,
                                  when(editing.can_undo(), [&editing] { editing.undo(); })));
    buttons.push_back(tool_button(state, "Redo"_t, "Makes the change again (Ctrl+Y)."_t,
                                  when(editing.can_redo(), [&editing] { editing.redo(); })));
    buttons.push_back(tool_button(
        state, "Duplicate"_t,
        "Lays a copy on what is selected (Ctrl+D). Then drag the copy, mirror it, or move its bar."_t,
        when(has_any, [&state] { copy_selected(state); })));
    buttons.push_back(tool_button(
        state, "Mirror"_t,
        "Flips what is selected to the other side (M). For a twin, duplicate it first."_t,
        when(has_any, [&state] { change_selected(state, "", missions::mirror_things); })));
    buttons.push_back(tool_button(
        state, "Delete"_t,
        "Removes what is selected (the Delete key). Shift selects several, and the arrow keys nudge them."_t,
        when(has_any, [&state] { delete_selected(state); })));
    buttons.push_back(toggle_button(
        state, "Snap"_t,
        "Keeps things on a grid, and targets on cities. Switching it on also snaps what is selected (G)."_t,
        state.snaps, [&state] { toggle_snapping(state); }));
    return buttons;
}

bool handle_editor_command(EditorState& state, const platform::WindowEvent& event) {
    if (std::holds_alternative<platform::TextPasted>(event)) {
        copy_selected(state); // For those who press Ctrl+C and Ctrl+V.
        return true;
    }
    const auto* key = std::get_if<platform::KeyPressed>(&event);
    if (key == nullptr || key->with_ctrl != 0) {
        return key != nullptr && handle_ctrl_key(state, key->with_ctrl);
    }
    const ui::Nudge way = ui::nudge_in(event);
    if (way && !state.editing.selection.empty()) {
        const Vec2 by =
            Vec2{static_cast<float>(way.across), static_cast<float>(way.down)} * state.grid();
        change_selected(state, "nudge",
                        [&](missions::Draft& draft, const missions::Selection& selection) {
                            missions::move_things(draft, selection, by);
                        });
    } else if (way || key->control == "key:," || key->control == "key:.") {
        nudge_in_time(state, way ? way.across : key->control == "key:," ? -1 : 1);
    } else if (key->key == platform::Key::home) {
        state.cursor = 0;
    } else if (key->repeat) {
        return false;
    } else if (key->key == platform::Key::erase || key->key == platform::Key::backspace) {
        delete_selected(state);
    } else if (key->character == 'm') {
        change_selected(state, "", missions::mirror_things);
    } else if (key->character == 'g') {
        toggle_snapping(state);
    } else if (key->key == platform::Key::space) {
        state.is_running = !state.is_running;
    } else if (key->key == platform::Key::escape && !state.editing.selection.empty()) {
        state.editing.selection.clear();
    } else {
        return false;
    }
    return true;
}

} // namespace flakfall::app
