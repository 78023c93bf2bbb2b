#pragma once

#include "ui/ui_context.hpp"
#include "ui/widget.hpp"
#include "view/siege/card_description.hpp"

#include <string>

namespace flakfall::app {

/// A card on offer. `key` is the label of the key that takes it, if it has one, and `tag` a word
/// for its other corner. A narrow card shows only its nearest prospect.
ui::Widget card_face(const ui::UiContext& ui, const view::CardDescription& card,
                     const std::string& key, const std::string& tag = "", bool is_narrow = false);

} // namespace flakfall::app
