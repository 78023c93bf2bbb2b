#pragma once

#include "app/screens/play/shop_buttons.hpp"
#include "sim/input.hpp"
#include "ui/ui_context.hpp"
#include "ui/widget.hpp"
#include "view/siege/build_summary.hpp"
#include "view/siege/card_description.hpp"

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace flakfall::app {

/// Whichever choice is open between two waves: the cards and the shop, a sale, the route or the
/// attack.
class OfferBoard {
public:
    /// Empty unless a choice is open. Without `pick` the board can only be watched.
    ui::Widget describe(const ui::UiContext& ui, const World& world,
                        const std::function<void(Pick)>& pick = {});

    /// The id of the widget that makes a pick.
    static std::string id_of(Pick pick);

private:
    /// Puts the cards into words, if anything that they tell of has changed.
    void follow(const World& world, const Look& look);
    ui::Widget cards_row(const ui::UiContext& ui, const World& world, const Picking& picking) const;
    std::vector<ui::Widget> ware_buttons(const ui::UiContext& ui, const World& world,
                                         const Picking& picking) const;
    ui::Widget cities_row(const ui::UiContext& ui, const World& world,
                          const Picking& picking) const;

    /// A small window shows the cards or the shop, beside the scrap and the buttons for both.
    ui::Widget small_board(const ui::UiContext& ui, const World& world, ui::Widget hand,
                           const Picking& picking);

    bool shows_shop_ = false;
    std::vector<view::BuildItem> build_;
    std::vector<view::CardDescription> cards_;
    std::vector<view::CardDescription> wares_;
    std::vector<view::CardDescription> cities_;
    std::shared_ptr<const Blueprints> blueprints_;
    std::shared_ptr<const text::Language> language_;
    std::vector<std::pair<Name, float>> needs_; ///< Each card, and how useful it is.
};

} // namespace flakfall::app
