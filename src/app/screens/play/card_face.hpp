#pragma once

#include "ui/ui_context.hpp"
#include "ui/widget.hpp"
#include "view/siege/card_description.hpp"

#include <string>

namespace flakfall::app {

/// A card on offer. `key` is the label of the key that takes it, if it has one.
ui::Widget card_face(const ui::UiContext& ui, const view::CardDescription& card,
                     const std::string& key);

} // namespace flakfall::app
