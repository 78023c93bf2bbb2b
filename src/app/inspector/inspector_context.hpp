#pragma once

#include "app/app_context.hpp"
#include "app/inspector/edit_log.hpp"
#include "play/match.hpp"
#include "ui/widgets.hpp"

namespace flakfall::app {

/// What the inspector's panels share.
struct InspectorContext {
    AppContext& app;
    play::Match& match;
    EditLog& edits;
    ui::Widgets widgets{app};
    Entity selected{};
    Name to_spawn{};         ///< What a click on the field makes, if anything.
    std::string complaint{}; ///< About the last edit.

    const World& world() const { return match.world(); }
};

} // namespace flakfall::app
