#pragma once

#include "app/editor/editor_state.hpp"
#include "ui/widget.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace flakfall::app {

// The rows of the editor's panel. Each has a label, and help that shows while it is pointed at.

/// Changes a draft to have a value.
template <typename Value>
using Setter = std::function<void(missions::Draft&, Value)>;

struct NumberRow {
    text::Phrase label;
    text::Phrase help;
    float value = 0;
    float step = 1; ///< A step of 1 or more takes only whole numbers.
    float least = 0;
    float most = 0;
    Setter<float> set{};
};

/// A number that can be typed, or stepped with two arrows.
ui::Widget number_row(EditorState& state, const NumberRow& number);

/// A value between two arrows. `turn` gets -1 or 1.
ui::Widget choice_row(EditorState& state, text::Phrase label, text::Phrase help, std::string value,
                      const Setter<int>& turn);

ui::Widget switch_row(EditorState& state, text::Phrase label, text::Phrase help, bool is_on,
                      const Setter<bool>& set);

/// A small button that shares its row's width. Without `press` it is greyed out.
ui::Widget tool_button(const EditorState& state, text::Phrase label, text::Phrase help,
                       ui::Action press);

/// A tool's button that stays lit while it is on.
ui::Widget toggle_button(const EditorState& state, text::Phrase label, text::Phrase help,
                         bool is_on, ui::Action press);

/// The item before or after `current` in a list, wrapping around. The first if `current` is not
/// there.
template <typename Item>
Item turned_item(const std::vector<Item>& items, const Item& current, int direction) {
    const auto found = std::ranges::find(items, current);
    return found == items.end() ? items.front()
                                : items[ui::turned(static_cast<std::size_t>(found - items.begin()),
                                                   direction, items.size())];
}

/// The number in typed text, with a point or a comma for its decimals.
std::optional<float> typed_number(std::string text);

} // namespace flakfall::app
