#pragma once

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

/// The choice between two waves: the next wave, the build, the cards on offer and the shop; or the
/// route.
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

    std::vector<view::BuildItem> build_;
    std::vector<view::CardDescription> cards_;
    std::vector<view::CardDescription> wares_;
    std::shared_ptr<const Blueprints> blueprints_;
    std::shared_ptr<const text::Language> language_;
    std::vector<std::pair<Name, float>> needs_; ///< Each card, and how useful it is.
};

} // namespace flakfall::app
