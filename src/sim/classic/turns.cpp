#include "sim/classic/turns.hpp"

#include "sim/actions/damage.hpp"
#include "sim/actions/fire.hpp"

#include <bit>

namespace flakfall {
namespace {

/// Calls `visit(city, bit)` with the city's bit in a seat's ruins.
template <typename Visit>
void for_each_city(const World& world, Visit visit) {
    std::uint64_t bit = 1;
    world.entities.each_in_order<City, Health>([&](Entity city, const City&, const Health&) {
        visit(city, bit);
        bit <<= 1;
    });
}

void make_whole(World& world, Entity entity) {
    const int max = world.entities.get<Health>(entity).max;
    world.entities.ensure<Revive>(entity).health = max;
    world.entities.ensure<Heal>(entity).amount = max;
}

void show_cities(World& world, const Seat& seat) {
    for_each_city(world, [&](Entity city, std::uint64_t bit) {
        if ((seat.ruins & bit) == 0) {
            make_whole(world, city);
        } else {
            deal_damage(world, city, world.entities.get<Health>(city).current, {});
        }
    });
}

void rebuild_one(Seat& seat, Random& random) {
    std::uint64_t later = seat.ruins;
    for (std::size_t skip = random.below(static_cast<std::size_t>(std::popcount(seat.ruins)));
         skip > 0; --skip) {
        later &= later - 1;
    }
    seat.ruins &= ~(std::uint64_t{1} << std::countr_zero(later));
}

} // namespace

void settle_turn(World& world, Rounds& rounds, Random& random) {
    Seat& seat = rounds.seat();
    seat.score = world.score;
    seat.wave = world.wave;
    seat.ruins = 0;
    std::uint64_t all = 0;
    for_each_city(world, [&](Entity city, std::uint64_t bit) {
        all |= bit;
        seat.ruins |= world.entities.has<Dead>(city) ? bit : 0;
    });
    const std::int64_t earned = rounds.bonus_city > 0 ? world.score / rounds.bonus_city : 0;
    rounds.earned_city = earned > seat.bonus_earned;
    if (rounds.earned_city) {
        seat.bonus_banked += earned - std::exchange(seat.bonus_earned, earned);
        world.report(EventKind::earned_city);
    }
    for (; seat.bonus_banked > 0 && seat.ruins != 0; --seat.bonus_banked) {
        rebuild_one(seat, random);
    }
    seat.out = seat.ruins == all;
    show_cities(world, seat);
}

bool begin_next_turn(World& world, Rounds& rounds) {
    const int players = world.setup.players;
    const int first = rounds.phase == RoundPhase::waiting ? 0 : rounds.turn + 1;
    for (int next = first; next < first + players; ++next) {
        const Seat& seat = rounds.seats[static_cast<std::size_t>(next % players)];
        if (seat.out) {
            continue;
        }
        rounds.turn = next % players;
        world.score = seat.score;
        world.wave = std::max(seat.wave + 1, world.setup.wave);
        show_cities(world, seat);
        world.entities.each<Turret, Health>(
            [&](Entity turret, Turret&, Health&) { make_whole(world, turret); });
        refill_turrets(world);
        return true;
    }
    return false;
}

} // namespace flakfall
