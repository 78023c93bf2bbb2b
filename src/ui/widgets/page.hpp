#pragma once

#include "ui/widgets/buttons.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace flakfall::ui {

/// The width of the panel at the right of a page, for the details of what is chosen.
constexpr float details_width = 372;

struct Tab {
    std::string title;
    Name icon{};
};

/// Q and E, Tab, the bumpers and a click turn the tabs. So do left and right where they lead
/// nowhere else.
struct Tabs {
    std::vector<Tab> all{};
    std::size_t open = 0;
    std::function<void(std::size_t)> turn_to{};
};

/// The parts of an ordinary page, from the top down.
struct Page {
    std::string heading{};
    Widget corner{};            ///< At the right of the heading.
    bool has_subheading = true; ///< Whether room is kept for one.
    Widget subheading{};
    Tabs tabs{}; ///< In place of the subheading.
    Widget body{};
    /// The button that most players want. It stands under the body, or on a phone in the footer,
    /// where no swipe is needed.
    std::optional<Button> lead{};
    float width = 1200; ///< The most that the body takes.
    std::vector<Button> footer{};
};

/// A page over a darkened field.
Widget page(UiContext& ui, Page parts);

/// Puts `content` over the room that is kept free for the cities, and `footer` under that.
Widget over_the_cities(const UiContext& ui, Widget content, std::vector<Button> footer);

Widget subheading(std::string words, Color color);

/// A column of rows that scrolls. Given `help`, a line under it shows that.
Widget list(const Palette& colors, std::vector<Widget> rows, std::optional<std::string> help = {});

/// What a page shows in place of a list that is empty.
Widget empty_list(const Palette& colors, std::string title, std::string advice);

/// A frame in the middle of the window.
Widget dialog(Widget content, float width, Color edge);

} // namespace flakfall::ui
