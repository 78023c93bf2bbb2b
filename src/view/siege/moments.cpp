#include "view/siege/moments.hpp"

#include "sim/components/boss.hpp"
#include "sim/components/city.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/jobs.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/siege/victory.hpp"
#include "view/effects/salute.hpp"

#include <algorithm>
#include <utility>

namespace flakfall::view {
namespace {

constexpr float unskipped_seconds = 0.5F;

bool is_last_boss(const World& world, Entity entity) {
    const auto* victory = world.mode_part<Victory>();
    return world.entities.has<Boss>(entity) && victory != nullptr && world.wave == victory->wave &&
           world.entities.count<Boss>(Without<Dead>{}) == 0;
}

} // namespace

void Moments::notice(const World& world, const Event& event) {
    const Card* card =
        event.kind == EventKind::upgraded ? find_named(world.rules->cards, event.subject) : nullptr;
    if (card != nullptr && level_of(world, card->name) == 1) {
        if (card->evolution) {
            waiting_.push_back({Moment::Kind::evolution, card->name});
        }
        for (const Name name : card->families) {
            const Family* family = find_named(world.rules->families, name);
            if (family != nullptr &&
                std::ranges::count(family->bonuses, count_in_family(world, name),
                                   &FamilyBonus::cards) > 0) {
                waiting_.push_back({Moment::Kind::family_bonus, name});
            }
        }
    } else if (event.kind == EventKind::died && is_last_boss(world, event.entity)) {
        waiting_ = {{Moment::Kind::last_boss, event.prefab, event.where}};
    } else if (event.kind == EventKind::died && world.entities.has<City>(event.entity)) {
        for (const CityJob& job : city_jobs(world)) {
            if (job.city == event.entity && waiting_.empty()) {
                waiting_.push_back({Moment::Kind::city_fall, job.card->name, event.where});
            }
        }
    }
}

void Moments::observe(const World& world, const Look& look, Cues& cues) {
    if (!keeps_real_time_) {
        age(tick_seconds, look, cues);
    }
    const Name place = world.mode().place;
    if (std::exchange(place_, place).value_or(place) != place && world.play_state().counts_waves) {
        waiting_.push_back({Moment::Kind::arrival, place});
    }
    for (const Event& event : world.events) {
        notice(world, event);
    }
    if (world.outcome != Outcome::playing) {
        waiting_.clear();
    }
}

void Moments::age(float seconds, const Look& look, Cues& cues) {
    if (waiting_.empty()) {
        return;
    }
    Moment& moment = waiting_.front();
    const float before = std::exchange(moment.age, moment.age + seconds);
    const auto sound_at = [&](Moment::Kind kind, float time, Name sound) {
        if (moment.kind == kind && before <= time && moment.age > time) {
            cues.push_back({.sound = sound, .priority = 8});
        }
    };
    sound_at(Moment::Kind::evolution, fusion_at - 0.3F, look.sounds.evolution);
    sound_at(Moment::Kind::evolution, volley_at + salute_climb_seconds, look.sounds.salute);
    sound_at(Moment::Kind::family_bonus, 0, look.sounds.family_bonus);
    if (moment.age >= timing_of(moment.kind).seconds) {
        waiting_.pop_front();
        is_skipped_ = false;
    }
}

double Moments::pass(double seconds, const Look& look, Cues& cues) {
    keeps_real_time_ = true;
    const double pace = waiting_.empty() || is_skipped_ ? 1 : timing_of(waiting_.front().kind).pace;
    age(static_cast<float>(seconds), look, cues);
    return seconds * pace;
}

bool Moments::stops_the_game() const {
    return keeps_real_time_ && !waiting_.empty() && timing_of(waiting_.front().kind).pace == 0;
}

void Moments::skip() {
    if (waiting_.empty() ||
        waiting_.front().age <
            unskipped_seconds +
                (waiting_.front().kind == Moment::Kind::evolution ? fusion_at : 0)) {
        return;
    }
    is_skipped_ = !stops_the_game();
    if (!is_skipped_) {
        waiting_.pop_front();
    }
}

} // namespace flakfall::view
