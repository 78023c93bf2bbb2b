#include "sim/classic/turns.hpp"

#include "sim/actions/damage.hpp"
#include "sim/actions/fire.hpp"
#include "sim/components/city.hpp"

#include <bit>

namespace flakfall {
namespace {

/// Calls `visit(city, bit)` with the city's bit in a player's `ruins`.
template <typename Visit>
void for_each_city(World& world, Visit visit) {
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

void show_cities(World& world, const PlayerRecord& record) {
    for_each_city(world, [&](Entity city, std::uint64_t bit) {
        if ((record.ruins & bit) == 0) {
            make_whole(world, city);
        } else {
            deal_damage(world, city, world.entities.get<Health>(city).current, {});
        }
    });
}

void rebuild_one(PlayerRecord& record, Random& random) {
    std::uint64_t later = record.ruins;
    for (std::size_t skip = random.below(static_cast<std::size_t>(std::popcount(record.ruins)));
         skip > 0; --skip) {
        later &= later - 1;
    }
    record.ruins &= ~(std::uint64_t{1} << std::countr_zero(later));
}

} // namespace

void settle_turn(World& world, Rounds& rounds, Random& random) {
    PlayerRecord& record = rounds.record();
    record.score = world.score;
    record.wave = world.wave;
    record.ruins = 0;
    std::uint64_t all = 0;
    for_each_city(world, [&](Entity city, std::uint64_t bit) {
        all |= bit;
        record.ruins |= world.entities.has<Dead>(city) ? bit : 0;
    });
    const std::int64_t earned = rounds.bonus_city > 0 ? world.score / rounds.bonus_city : 0;
    rounds.earned_city = earned > record.bonus_earned;
    if (rounds.earned_city) {
        record.bonus_banked += earned - std::exchange(record.bonus_earned, earned);
        world.report(EventKind::earned_city);
    }
    for (; record.bonus_banked > 0 && record.ruins != 0; --record.bonus_banked) {
        rebuild_one(record, random);
    }
    record.out = record.ruins == all;
    show_cities(world, record);
}

bool begin_next_turn(World& world, Rounds& rounds) {
    const int players = world.setup.players;
    const int first = rounds.phase == RoundPhase::waiting ? 0 : rounds.turn + 1;
    for (int next = first; next < first + players; ++next) {
        const PlayerRecord& record = rounds.players[static_cast<std::size_t>(next % players)];
        if (record.out) {
            continue;
        }
        rounds.turn = next % players;
        world.score = record.score;
        world.wave = std::max(record.wave + 1, world.setup.wave);
        show_cities(world, record);
        world.entities.each<Turret, Health>(
            [&](Entity turret, Turret&, Health&) { make_whole(world, turret); });
        refill_turrets(world);
        return true;
    }
    return false;
}

} // namespace flakfall
