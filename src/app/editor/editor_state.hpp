#pragma once

#include "missions/editing/editing.hpp"
#include "missions/editing/preview.hpp"
#include "ui/ui_context.hpp"
#include "ui/widgets/text_fields.hpp"

namespace flakfall::app {

/// The open tab of the editor's panel, which also decides what a drag across the empty field does.
enum class EditorTab { attack, place, defence, cards, medals, words };

/// What the parts of the editor share.
struct EditorState {
    ui::UiContext& ui;
    missions::Editing editing;
    missions::Preview preview{};
    ui::TextFields fields{};
    EditorTab tab = EditorTab::attack;
    std::vector<Name> threats{}; ///< The prefabs on offer.
    Name threat{};               ///< The prefab that the next drag sends.
    float cursor = 0;            ///< The moment that is shown, in seconds of the attack.
    bool is_running = false;     ///< The cursor moves in real time.
    bool snaps = true;
    bool has_copied = false;  ///< Ctrl+C was pressed with something selected.
    bool shows_shots = false; ///< The preview has the shots of the last try.

    const missions::Draft& draft() const { return editing.draft(); }
    const Rules& rules() const { return *editing.opened().rules; }
    const Palette& colors() const { return ui.look().colors; }
    text::Translator translator() const { return ui.look().translator(editing.names); }
    float grid() const { return snaps ? missions::grid_units : 1; }
    float time_step() const { return snaps ? missions::grid_seconds : 0.01F; }

    bool is_shift_held() const {
        return ui.devices.held().contains({"key:Left Shift"}) ||
               ui.devices.held().contains({"key:Right Shift"});
    }

    /// A click on a thing: selects it alone, unless it is selected. With Shift, it joins or leaves
    /// the selection.
    void click_on(missions::Thing thing) {
        missions::Selection& selection = editing.selection;
        if (!is_shift_held() && !selection.contains(thing)) {
            selection = {thing};
        } else if (is_shift_held() && selection.erase(thing) == 0) {
            selection.insert(thing);
        }
    }
};

} // namespace flakfall::app
