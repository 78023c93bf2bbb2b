#pragma once

#include "view/aiming.hpp"
#include "view/effect_player.hpp"
#include "view/hud.hpp"
#include "view/popups.hpp"
#include "view/recent_events.hpp"
#include "view/siege/banners.hpp"
#include "view/siege/offer_board.hpp"
#include "view/telegraphs.hpp"
#include "view/trails.hpp"

namespace flakfall {

/// How much of a game to draw, and from where it is seen.
struct DrawOptions {
    float blend = 1;
    Aims players{};
    std::optional<HudNotes> hud{};
    bool banners = false;
    std::uint8_t lit_offer = 0; ///< As a pick.
};

/// All that is seen and heard of one game. It reads the world and never changes it.
class Scene {
public:
    /// Call it after every step.
    void observe(const World& world, const Look& look);

    void draw(const World& world, const Look& look, const DrawOptions& options,
              TextMeasure& measure, Frame& frame) const;

    /// The sounds since the last call.
    Cues take_cues() { return std::exchange(cues_, {}); }
    float take_hit_stop() { return effects_.take_hit_stop(); }

private:
    void answer(const World& world, const Look& look, const Event& event);

    EffectPlayer effects_;
    Trails trails_;
    Popups popups_;
    RecentEvents recent_;
    Telegraphs telegraphs_;
    OfferBoard offers_;
    Banners banners_;
    Hud hud_;
    Cues cues_;
    std::vector<Picture> upcoming_;
    int prefetched_wave_ = -1;
};

} // namespace flakfall
