#pragma once

#include "app/inspector/edit_log.hpp"
#include "app/profile.hpp"
#include "play/match.hpp"
#include "ui/interface.hpp"
#include "ui/widgets/text_fields.hpp"

#include <string>
#include <string_view>

namespace flakfall::app {

/// What the inspector's panels share. The inspector is for modders, and so is in English.
struct InspectorContext {
    static constexpr float row_height = 22;
    static constexpr TextStyle style{13};

    ui::UiContext& ui;
    Profile& profile;
    play::Match& match;
    EditLog& edits;
    ui::TextFields fields{};
    Entity selected{};
    Name to_spawn{};         ///< The prefab that a click on the field spawns, if any.
    std::string complaint{}; ///< Why the last edit was refused.

    const World& world() const { return match.world(); }
    const Palette& colors() const { return ui.look().colors; }

    // The small widgets of which the panels are made.
    static ui::Widget label(std::string words, Color color, Align align = Align::left);
    ui::Widget heading(std::string_view words) const;
    /// The world may change before `press` is called, so it must hold copies of what it needs.
    ui::Widget button(std::string words, bool is_on, ui::Action press,
                      Align align = Align::centre) const;
    /// Rows that scroll, with room for their scroll bar.
    static ui::Widget scrolling(ui::Widget rows, std::string id);
};

} // namespace flakfall::app
