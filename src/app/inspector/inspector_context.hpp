#pragma once

#include "app/inspector/edit_log.hpp"
#include "app/profile.hpp"
#include "play/match.hpp"
#include "ui/widgets.hpp"

namespace flakfall::app {

/// What the inspector's panels share.
struct InspectorContext {
    ui::UiContext& ui;
    Profile& profile;
    play::Match& match;
    EditLog& edits;
    ui::Widgets widgets{ui};
    Entity selected{};
    Name to_spawn{};         ///< The prefab that a click on the field spawns, if any.
    std::string complaint{}; ///< Why the last edit was refused.

    const World& world() const { return match.world(); }
};

} // namespace flakfall::app
