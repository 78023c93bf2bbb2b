#pragma once

#include "app/shell.hpp"

#include <functional>

namespace flakfall {

struct MenuItem {
    std::string label;
    std::function<void()> choose{};
    std::string key{}; ///< Its shortcut, as shown.

    /// For an item that steps through values, by -1 or 1.
    std::function<void(int)> turn{};
    std::function<std::string()> value{};
};

/// A column of items in the middle of the overlay, for the pointer or the arrow keys.
class Menu {
public:
    Menu(Shell& shell, float top, std::vector<MenuItem> items)
        : shell_(shell), top_(top), items_(std::move(items)) {}

    /// Keeps the selection where it is, if it can.
    void replace(std::vector<MenuItem> items);

    void handle(const WindowEvent& event);
    void draw(DrawList& list) const;

private:
    std::size_t end_shown() const;
    Rect box_of(std::size_t index) const;
    std::optional<std::size_t> item_under_pointer() const;
    void select(std::size_t index);
    void activate(int direction);
    void handle_key(const KeyPressed& press);

    Shell& shell_;
    float top_;
    std::vector<MenuItem> items_;
    std::size_t selected_ = 0;
    std::size_t first_shown_ = 0;
};

/// Dims what is behind, and puts a heading in the middle at height `y`.
void draw_page(DrawList& list, const Palette& colors, const std::string& heading, float y,
               Color color, float opacity = 1);

} // namespace flakfall
