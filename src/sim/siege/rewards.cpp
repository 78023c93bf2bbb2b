#include "sim/siege/rewards.hpp"

#include "core/accepts.hpp"

namespace flakfall {
namespace {

template <typename Reward>
Fields with_gift(Fields fields) {
    const Accepts sites = one_of({"none", "turrets", "cities", "all"});
    fields.insert(
        fields.end(),
        {
            setting<&Reward::gift, &Gift::repairs>("repairs", sites,
                                                   "Heals every standing turret, city or both."),
            setting<&Reward::gift, &Gift::rebuilds>(
                "rebuilds", sites, "Revives one ruin of this kind: the one nearest to the middle."),
            setting<&Reward::gift, &Gift::health>(
                "health", {"percent", 1, 100},
                "The share of full health that `repairs` or `rebuilds` gives."),
            setting<&Reward::gift, &Gift::refills>("refills", {}, "Refills the turrets."),
            setting<&Reward::gift, &Gift::spawn>("spawn", name_of("prefab"),
                                                 "The prefab spawned where the prize died or, for "
                                                 "a card, in the middle of the field."),
        });
    return fields;
}

} // namespace

template <>
const Fields& fields_of<Card>() {
    static const Fields fields = with_gift<Card>({
        look<&Card::title>("title", any_text(), "The card's title, in place of its name."),
        look<&Card::text>("text", any_text(), "The description on the card."),
        look<&Card::drawback>("drawback", any_text(),
                              "What the card costs in play, shown under its `text` as a warning."),
        look<&Card::icon>("icon", name_of("image"), "The picture on the card."),
        look<&Card::fire>("fire", name_of("fire"),
                          "A fire that the player's blasts take while the card is held, and that "
                          "the turrets wear as a badge."),
        setting<&Card::weight>("weight", accepts::weight(),
                               "How often the card is offered, compared with the others."),
        setting<&Card::from>("from", {"wave", 1, 100'000},
                             "The first wave after which the card is offered."),
        setting<&Card::rarity>(
            "rarity", one_of({"common", "uncommon", "rare", "legendary"}),
            "Scales the card's weight, by the percentages in the mode's `upgrades`."),
        setting<&Card::families>("families", any_text(),
                                 "The families that the card belongs to and names. Holding other "
                                 "cards of these makes it likelier, by `upgrades.lean`."),
        setting<&Card::needs>("requires", name_of("upgrade"),
                              "The card is offered only once all of these cards are held."),
        setting<&Card::excludes>("excludes", name_of("upgrade"),
                                 "The cards that can never be held together with this one."),
        setting<&Card::modes, &ModeList::named>(
            "modes", name_of("mode"),
            "If any are given, the card is offered only in these modes and in "
            "those that extend them."),
        setting<&Card::batteries>(
            "batteries", name_of("battery"),
            "If any are given, the card is offered only with these batteries."),
        setting<&Card::evolution>(
            "evolution", {},
            "Whether the card is an evolution: offered as soon as the cards that it requires are "
            "held, and named on those cards. With `upgrades.slots`, the first of those must be at "
            "its top level, and all fuse into one slot."),
        setting<&Card::price>("price", accepts::scrap(),
                              "If above 0, the card is sold at this price beside the offers, and "
                              "is never among them."),
        setting<&Card::price_step>("price_step", accepts::scrap(),
                                   "What each purchase adds to the price."),
    });
    return fields;
}

template <>
const Fields& fields_of<PowerUp>() {
    static const Fields fields = with_gift<PowerUp>({
        look<&PowerUp::title>("title", any_text(), "The power-up's title, in place of its name."),
        look<&PowerUp::icon>("icon", name_of("image"),
                             "The image beside the crosshair while the power-up lasts."),
        setting<&PowerUp::seconds>("seconds", accepts::seconds(),
                                   "How long the power-up's overrides last."),
    });
    return fields;
}

} // namespace flakfall
