#pragma once

#include "app/navigator.hpp"
#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "app/screens/front/mode_cards.hpp"
#include "ui/footer.hpp"
#include "ui/segments.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// The ways to play, as pictures, with the difficulty and the number of players beside them.
class ModesScreen final : public Screen {
public:
    /// Opens at the mode last played.
    ModesScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next);

    void handle(const platform::WindowEvent& event) override;
    void draw(Frame& frame, bool on_top) override;
    void reload() override;
    bool is_static() const override { return true; }

private:
    const ModeCard& chosen() const { return cards_[static_cast<std::size_t>(chosen_)]; }
    int count() const { return static_cast<int>(cards_.size()); }
    std::optional<Rect> card_box(int index) const;
    std::vector<ui::Shortcut> shortcuts();
    std::vector<ui::Segments> options();

    void choose(int index);
    void play();
    void draw_card(DrawList& list, const ModeCard& card, Rect box) const;
    void draw_details(DrawList& list);

    ui::UiContext& ui_;
    Navigator& screens_;
    Profile& profile_;
    NextGame& next_;
    std::vector<ModeCard> cards_;
    int chosen_ = 0;
    int first_row_ = 0;
    bool takes_turns_ = false; ///< Whether two players take turns in the chosen mode.
};

} // namespace flakfall::app
