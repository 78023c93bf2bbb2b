#pragma once

#include "app/next_game.hpp"
#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"
#include "app/screens/results/game_result.hpp"

#include <string>
#include <vector>

namespace flakfall::app {

/// The base of the screens that show how a game ended, after a prelude over the field. The menu
/// opens once the player stops firing, so that no late click hits it. R plays again at once.
class ResultScreen : public PageScreen {
public:
    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;
    bool is_static() const override;

protected:
    struct Menu {
        std::vector<ui::Button> main{};
        std::vector<ui::Button> footer{}; ///< Between the news and the replay.
        text::Phrase back;
    };

    ResultScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                 const World& world, GameNotes notes, GameResult result);

    /// Draws over the field and under the widgets, from the prelude until the screen closes.
    virtual void draw_scene(Frame& /*frame*/) {}
    virtual ui::Widget prelude(const text::Translator& /*say*/) { return {}; }
    virtual ui::Widget summary(const text::Translator& say) = 0;
    virtual Menu menu(const text::Translator& say) = 0;
    /// Whether the result has fireworks.
    virtual bool celebrates() const { return world_.outcome == Outcome::won; }

    void go_back() override;
    ui::Button again_button(text::Phrase label);
    /// The career's news as a row of plaques, with a count of any that do not fit.
    ui::Widget news_row(const text::Translator& say) const;
    /// A large heading, such as "VICTORY", over a glow.
    static ui::Widget verdict(const std::string& words, float size, Color color);
    float age() const { return static_cast<float>(age_); }

    Profile& profile_;
    NextGame& next_;
    World world_; ///< A copy of the world as the game ended.
    GameNotes notes_;
    Placing placing_;
    CareerNews news_;
    float prelude_seconds_ = 1.3F;

private:
    bool is_menu_due() const;
    /// Whether an event is a fresh press of a key that does nothing in a game.
    bool is_idle_key(const platform::WindowEvent& event) const;
    ui::Widget rival_verdict(const text::Translator& say) const;
    ui::Widget describe(const text::Translator& /*say*/) final;

    double age_ = 0;
};

} // namespace flakfall::app
