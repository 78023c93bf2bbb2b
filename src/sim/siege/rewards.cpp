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
                                                   "Heals each of these that stands."),
            setting<&Reward::gift, &Gift::rebuilds>(
                "rebuilds", sites, "Revives the ruin of one of these, nearest the middle first."),
            setting<&Reward::gift, &Gift::health>(
                "health", {"percent", 1, 100},
                "Of its maximum, that a repair or a rebuilding gives."),
            setting<&Reward::gift, &Gift::refills>("refills", {}, "Refills the turrets."),
            setting<&Reward::gift, &Gift::spawn>("spawn", name_of("prefab"),
                                                 "Made where the prize died, or in the middle."),
        });
    return fields;
}

} // namespace

template <>
const Fields& fields_of<Card>() {
    static const Fields fields = with_gift<Card>({
        look<&Card::title>("title", any_text(), "On its card, in place of its name."),
        look<&Card::text>("text", any_text(), "On its card."),
        look<&Card::icon>("icon", name_of("image"), "On its card."),
        setting<&Card::weight>("weight", accepts::weight(),
                               "How often it is offered, compared with the others."),
        setting<&Card::from>("from", {"wave", 1, 100'000},
                             "The first wave after which it is offered."),
        setting<&Card::rarity>("rarity", one_of({"common", "uncommon", "rare", "legendary"}),
                               "Scales its weight, as the mode's `upgrades` says."),
        setting<&Card::families>(
            "families", any_text(),
            "Named on its card. Holding others of a family makes it likelier, by `upgrades.lean`."),
        setting<&Card::needs>("requires", name_of("upgrade"),
                              "It is offered only once all of these are held."),
        setting<&Card::excludes>("excludes", name_of("upgrade"),
                                 "It and any of these are never both taken."),
        setting<&Card::modes>(
            "modes", name_of("mode"),
            "If any are given, it is offered only in them and in those that extend them."),
        setting<&Card::batteries>("batteries", name_of("battery"),
                                  "If any are given, it is offered only with them."),
        setting<&Card::evolution>("evolution", {},
                                  "It is on offer as soon as the cards that it requires are "
                                  "held, and those cards name it."),
        setting<&Card::price>("price", accepts::scrap(),
                              "With one, it is sold beside the cards and is never among them."),
        setting<&Card::price_step>("price_step", accepts::scrap(),
                                   "What each purchase adds to the price."),
    });
    return fields;
}

template <>
const Fields& fields_of<PowerUp>() {
    static const Fields fields = with_gift<PowerUp>({
        look<&PowerUp::icon>("icon", name_of("image"), "Beside the crosshair while it lasts."),
        setting<&PowerUp::seconds>("seconds", accepts::seconds(), "How long its overrides last."),
    });
    return fields;
}

} // namespace flakfall
