#pragma once

#include "draw/viewport.hpp"
#include "view/effects/effect_player.hpp"
#include "view/field/aiming.hpp"
#include "view/field/streaks.hpp"
#include "view/field/telegraphs.hpp"
#include "view/field/trails.hpp"
#include "view/hud/chain_counter.hpp"
#include "view/hud/controls_banner.hpp"
#include "view/hud/popups.hpp"
#include "view/recent_events.hpp"
#include "view/siege/moments.hpp"
#include "view/siege/siege_display.hpp"

#include <functional>

namespace flakfall::view {

/// Which parts of a game to draw, and where the players are aiming.
struct DrawOptions {
    float blend = 1;
    Aims players{};
    std::optional<HudNotes> hud{};
    bool banners = false;
    std::function<void()> under_crosshairs{}; ///< Adds widgets to the overlay, over the HUD.
};

/// The graphics and sound of one game. A scene reads the world and never changes it, and is the
/// only place that chooses among the rulesets' displays.
class Scene {
public:
    /// Updates the effects and the HUD from the last tick. Call after every step.
    void observe(const World& world, const Look& look);

    void draw(const World& world, const Look& look, const DrawOptions& options,
              TextMeasure& measure, Frame& frame) const;

    /// The sounds since the last call.
    Cues take_cues() { return std::exchange(cues_, {}); }
    float take_hit_stop() { return effects_.take_hit_stop(); }
    float take_jolt() { return effects_.take_jolt(); }

    /// How fast the game should run now, as a share of its usual speed.
    float pace() const { return effects_.pace(); }

    /// Lets real time pass for a moment, such as an evolution's. Returns the seconds that the game
    /// gets of it. Unless this is called, moments play over the running game.
    double pass_moment(double seconds, const Look& look) {
        return moments_.pass(seconds, look, cues_);
    }
    void skip_moment();
    bool is_stopped_for_a_moment() const { return moments_.stops_the_game(); }

private:
    void draw_smooth(const DrawContext& field, const DrawContext& overlay,
                     const DrawOptions& options, TextMeasure& measure) const;
    void draw_pixel_screen(const DrawContext& field, const DrawContext& overlay,
                           const DrawOptions& options, TextMeasure& measure) const;

    EffectPlayer effects_;
    Trails trails_;
    Streaks streaks_;
    Popups popups_;
    ChainCounter chain_;
    RecentEvents recent_;
    Telegraphs telegraphs_;
    ControlsBanner controls_;
    SiegeDisplay siege_;
    Moments moments_;
    Hud hud_;
    Cues cues_;
    std::vector<Picture> upcoming_;
    int prefetched_wave_ = -1;
};

/// Where the world's field lies in a window. `area` is the frame's `field_area`.
Viewport field_viewport(const World& world, Vec2 window, const std::optional<Rect>& area = {});

/// Whether the world's display can draw only ASCII text, as a pixel screen can.
bool has_only_ascii_letters(const World& world);

/// For the inspector: every hitbox, and every blast of any ruleset.
void draw_all_hit_shapes(const DrawContext& context);

} // namespace flakfall::view
