#pragma once

#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "app/screens/front/mode_cards.hpp"
#include "app/screens/page_screen.hpp"

#include <vector>

namespace flakfall::app {

/// The ways to play, as pictures, with the difficulty and the number of players beside them.
class ModesScreen final : public PageScreen {
public:
    /// Opens at the mode last played.
    ModesScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next);

    void reload() override;

private:
    const ModeCard& chosen() const { return cards_[chosen_]; }
    void choose(std::size_t index);
    void play();

    ui::Widget poster(std::size_t index);
    std::vector<ui::Widget> options(const text::Translator& say);
    ui::Widget describe(const text::Translator& say) override;

    Profile& profile_;
    NextGame& next_;
    std::vector<ModeCard> cards_;
    std::size_t chosen_ = 0;
    bool takes_turns_ = false; ///< Whether two players take turns in the chosen mode.
};

} // namespace flakfall::app
