#include "app/screens/play/last_moments.hpp"

#include "sim/components/city.hpp"

namespace flakfall::app {
namespace {

constexpr int kept_ticks = 54;
constexpr int most_cities_at_risk = 2;
constexpr std::size_t most_kept_items = 4000; // Draw items in one frame.
constexpr std::size_t fewest_moments = 8;
constexpr int longest_gap = 12; // The most ticks from the last stored frame to the blow.

} // namespace

void LastMoments::record(const World& world, const DrawList& field) {
    if (world.outcome != Outcome::playing ||
        (!moments_.empty() && moments_.back().tick == world.tick)) {
        return;
    }
    if (world.entities.count<City>(Without<Inert>{}) > most_cities_at_risk ||
        field.items.size() > most_kept_items) {
        moments_.clear();
        return;
    }
    Moment next; // Reuses an expired frame's memory.
    while (!moments_.empty() && moments_.front().tick <= world.tick - kept_ticks) {
        next = std::move(moments_.front());
        moments_.pop_front();
    }
    next.tick = world.tick;
    next.field = field;
    next.field.offset = {};
    moments_.push_back(std::move(next));
}

bool LastMoments::leads_up_to(std::int64_t tick) const {
    return moments_.size() >= fewest_moments && moments_.back().tick <= tick &&
           moments_.back().tick >= tick - longest_gap;
}

const DrawList& LastMoments::at(float share) const {
    const auto last = static_cast<float>(moments_.size() - 1);
    return moments_[static_cast<std::size_t>(std::lround(clamp01(share) * last))].field;
}

} // namespace flakfall::app
