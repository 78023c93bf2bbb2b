#pragma once

#include "sim/world.hpp"
#include "ui/ui_context.hpp"
#include "ui/widget.hpp"
#include "view/siege/card_description.hpp"

#include <functional>
#include <string>

namespace flakfall::app {

/// Makes a widget take a pick when it is pressed. On a board that is only watched it does nothing.
using Picking = std::function<ui::Widget(ui::Widget, Pick)>;

/// What a button between two waves offers.
struct Deal {
    std::string title;
    int price = 0; ///< Below 0, the deal pays scrap.
    Name icon{};
    bool is_of_use = true;
};

ui::Widget shop_button(const ui::UiContext& ui, const World& world, const Deal& deal);

/// A narrow button of two lines: the title, and under it `action` and the price.
ui::Widget small_shop_button(const ui::UiContext& ui, const World& world, const Deal& deal,
                             std::string action = "");

/// A tooltip with all that a ware or an improvement would do.
ui::Widget ware_tip(const ui::UiContext& ui, const view::CardDescription& ware);

/// Buy, Hold and Banish, for the offer at `place`. Empty in a mode that has none of them.
ui::Widget offer_buttons(const ui::UiContext& ui, const World& world, std::size_t place,
                         const Picking& picking);

} // namespace flakfall::app
