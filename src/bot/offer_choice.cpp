#include "bot/offer_choice.hpp"

#include "core/random.hpp"
#include "sim/components/site.hpp"

#include <algorithm>
#include <optional>
#include <span>

namespace flakfall {
namespace {

// On the scale of `PlayState::offer_fits`.
constexpr float fair_fit = 1;
constexpr float great_fit = 2;

int number_of(std::size_t index) {
    return static_cast<int>(index) + 1;
}

class Shopper {
public:
    Shopper(const World& world, const BotSkill& skill)
        : world_(world), state_(world.play_state()), skill_(skill) {}

    Pick choose(float roll) {
        if (state_.needs_room) {
            return Pick::sell(number_of(weakest_slot()));
        }
        spare_ = skill_.spends ? world_.statistics.scrap : 0;
        if (const std::optional<Pick> repair = choose_repair()) {
            return *repair;
        }
        const std::optional<Pick> deal = skill_.builds ? choose_deal() : std::nullopt;
        return deal ? *deal : choose_improvement().value_or(choose_card(roll));
    }

private:
    float liking(Name card) const {
        const Weight* liked = find_named(skill_.likes, card);
        return liked != nullptr ? liked->weight : skill_.likes_others;
    }

    /// The bot's taste for a card, which is the same throughout one game.
    float whim(Name card) const {
        return skill_.whims * (Random{world_.setup.seed, card.id()}.share() - 0.5F);
    }

    bool affords(int price) const { return price > 0 && price <= spare_; }

    float worth(const Ware& held) const { return held.need + whim(held.name); }

    std::size_t weakest_slot() const {
        return static_cast<std::size_t>(
            std::ranges::min_element(state_.hand, {},
                                     [&](const Ware& held) { return worth(held); }) -
            state_.hand.begin());
    }

    /// An offer's fit, less the worth of the card that would be sold for it.
    float gain(std::size_t place) const {
        const Name card = state_.offers[place];
        const float loss =
            state_.offers_needing_room[place] ? worth(state_.hand[weakest_slot()]) : 0;
        return liking(card) > 0 ? state_.offer_fits[place] + whim(card) - std::max(loss, 0.0F)
                                : -great_fit * 1000;
    }

    /// The offers' indices, the greatest gain first.
    SmallList<std::size_t, most_offers> ranked() const {
        SmallList<std::size_t, most_offers> places;
        while (places.size() < state_.offers.size()) {
            places.push_back(places.size());
        }
        std::ranges::stable_sort(places, {}, [&](std::size_t place) { return -gain(place); });
        return places;
    }

    /// Buys the dearest ware that is needed. Scrap for one that is too dear as yet is put by.
    std::optional<Pick> choose_repair() {
        int put_by = 0;
        for (std::size_t place = state_.wares.size(); place-- > 0;) {
            const Ware& ware = state_.wares[place];
            if (ware.need > 0 && ware.need >= skill_.mends_from && liking(ware.name) > 0) {
                if (affords(ware.price)) {
                    return Pick::buy(number_of(place));
                }
                put_by = ware.price;
            }
        }
        spare_ -= put_by;
        return std::nullopt;
    }

    /// Rerolls or banishes if no offer fits, and buys or holds a second one that does.
    std::optional<Pick> choose_deal() const {
        const auto places = ranked();
        if (gain(places[0]) < fair_fit) {
            const int reroll = state_.reroll_price.value_or(0);
            if (affords(state_.banish_price) && state_.banish_price < reroll) {
                return Pick::banish(number_of(places[places.size() - 1]));
            }
            return affords(2 * reroll) ? std::optional{Pick::reroll()} : std::nullopt;
        }
        const bool has_free_slots = std::ssize(state_.hand) + 2 < state_.slots;
        if (places.size() < 2 || gain(places[1]) < (has_free_slots ? fair_fit / 2 : fair_fit)) {
            return std::nullopt;
        }
        if (affords(state_.offer_prices[places[1]])) {
            return Pick::purchase(number_of(places[1]));
        }
        return gain(places[1]) >= great_fit && affords(state_.reserve_price)
                   ? std::optional{Pick::reserve(number_of(places[1]))}
                   : std::nullopt;
    }

    /// Improves the cheapest city, if a quarter as much again is left for the next offers.
    std::optional<Pick> choose_improvement() const {
        std::optional<std::size_t> cheapest;
        for (std::size_t place = 0; place < state_.improvements.size(); ++place) {
            const Ware& ware = state_.improvements[place];
            if (ware.need > 0 && liking(ware.name) > 0 && affords(ware.price + ware.price / 4) &&
                (!cheapest || ware.price < state_.improvements[*cheapest].price)) {
                cheapest = place;
            }
        }
        return cheapest ? std::optional{Pick::improve(number_of(*cheapest))} : std::nullopt;
    }

    Pick choose_card(float roll) const {
        const std::span<const Name> offers = world_.offers();
        const float best = gain(ranked()[0]);
        const Name* chosen = pick_by_weight(offers, roll, [&](const Name& name) {
            const auto place = static_cast<std::size_t>(&name - offers.data());
            const bool is_poor = (skill_.builds && gain(place) < best) ||
                                 (gain(place) < 0 && state_.offers_needing_room[place]);
            return is_poor ? 0 : liking(name) * state_.offer_needs[place];
        });
        return chosen != nullptr
                   ? Pick::take(number_of(static_cast<std::size_t>(chosen - offers.data())))
                   : Pick::decline();
    }

    const World& world_;
    const PlayState& state_;
    const BotSkill& skill_;
    std::int64_t spare_ = 0;
};

/// Whether the turrets and cities lack more health than the bot would put up with.
bool is_battered(const World& world, const BotSkill& skill) {
    float missing = 0;
    world.entities.each_in_order<Site, Health>(
        [&](const Site&, const Health& health) { missing += 1 - health.share(); });
    return missing > 2 * skill.mends_from;
}

} // namespace

Pick choose_offer(const World& world, const BotSkill& skill, float roll) {
    const PlayState& state = world.play_state();
    if (state.offers_attacks) {
        const bool dares =
            skill.dares >= 100 || (roll * 100 < skill.dares && !is_battered(world, skill));
        return Pick::attack(dares ? 2 : 1);
    }
    if (const std::size_t places = state.destinations.size(); places > 0) {
        return Pick::travel(1 + static_cast<int>(roll * static_cast<float>(places)));
    }
    return Shopper{world, skill}.choose(roll);
}

} // namespace flakfall
