#include "play/rival.hpp"

#include "view/siege/siege_display.hpp"

namespace flakfall::play {
namespace {

/// Limits the rival's catching up, so that no frame stalls.
constexpr int most_rival_ticks_at_once = 30;

} // namespace

Rival::Rival(Playback playback)
    : playback_(std::move(playback)), own_{playback_.world().wave}, game_(own_) {}

void Rival::Clock::tick(const World& world) {
    ++moment.ticks_into_wave;
    if (std::exchange(wave, world.wave) != world.wave) {
        moment = {moment.waves_begun + 1};
    }
}

void Rival::keep_up_with(const World& world) {
    game_.tick(world);
    for (int left = most_rival_ticks_at_once;
         left > 0 && own_.moment < game_.moment && !playback_.at_end(); --left) {
        playback_.advance();
        own_.tick(playback_.world());
    }
}

std::int64_t Rival::score() const {
    return playback_.at_end() ? playback_.world().score : view::score_counted(playback_.world());
}

} // namespace flakfall::play
