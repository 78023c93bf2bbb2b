#pragma once

#include "ui/ui_context.hpp"

#include <functional>

namespace flakfall {

struct MenuItem {
    std::string label;
    std::function<void()> choose{};
    std::string key{}; ///< Its shortcut, as shown.
    /// For an item that steps through values, by -1 or 1.
    std::function<void(int)> turn{};
    std::function<std::string()> value{};
    std::string help{}; ///< Shown while it is selected.
    /// Draws what is in its box, in place of the label.
    std::function<void(DrawList&, Rect box, Color ink)> paint{};
};

/// Where the column of a menu stands.
struct MenuLayout {
    float top = 300;
    float width = 400;
    float step = 52;
    std::size_t most_shown = 7;
};

/// A column of items in the middle of the overlay, and a row of buttons along its foot, for the
/// pointer, the arrow keys or a pad.
class Menu {
public:
    Menu(UiContext& ui, MenuLayout layout) : ui_(ui), layout_(layout) {}

    /// Keeps the selection where it is, if it can.
    void replace(std::vector<MenuItem> column, std::vector<MenuItem> footer = {});
    void start_at(std::size_t index);

    void handle(const WindowEvent& event);
    void draw(DrawList& list) const;

private:
    bool is_shown(std::size_t index) const;
    Rect box_of(std::size_t index) const;
    std::optional<std::size_t> item_under_pointer() const;
    void select(std::size_t index);
    void activate(int direction);
    void handle_key(const KeyPressed& press);
    void draw_item(DrawList& list, std::size_t index) const;

    UiContext& ui_;
    MenuLayout layout_;
    std::vector<MenuItem> items_; ///< The column's, then the footer's.
    std::size_t in_column_ = 0;
    std::size_t selected_ = 0;
    std::size_t first_shown_ = 0;
};

/// Dims what is behind, and puts a heading in the middle at height `y`.
void draw_page(DrawList& list, const Palette& colors, const std::string& heading, float y,
               Color color, float opacity = 1);

/// The place before or after `current` among `count`, going round.
inline std::size_t turned(std::size_t current, int direction, std::size_t count) {
    return (current + (direction < 0 ? count - 1 : 1)) % count;
}

} // namespace flakfall
