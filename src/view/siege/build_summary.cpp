#include "view/siege/build_summary.hpp"

#include "sim/rules/rules.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/upgrades.hpp"
#include "view/siege/card_description.hpp"

namespace flakfall::view {

std::vector<BuildItem> summarize_build(const World& world, const text::Translator& say) {
    std::vector<BuildItem> items;
    for (const Family& family : world.rules->families) {
        const int held = count_in_family(world, family.name);
        if (held == 0) {
            continue;
        }
        BuildItem& item =
            items.emplace_back(BuildItem{family.icon, say(family.title), {}, held, family.color});
        for (const FamilyBonus& bonus : family.bonuses) {
            item.paragraphs.push_back(
                say(held >= bonus.cards
                        ? "In force: {bonus}"_t
                        : "With {count} cards: {bonus}"_t.or_one("With {count} card: {bonus}"),
                    {{"count", bonus.cards}, {"bonus", say(bonus.text)}}));
        }
    }
    for (const Card* card : cards_held(world)) {
        BuildItem& item = items.emplace_back(BuildItem{
            card->icon, say(card->title), {say(card->text)}, level_of(world, card->name)});
        for (const Card* evolution : evolutions_from(world, *card)) {
            item.paragraphs.push_back(describe_evolution(world, *card, *evolution, say));
        }
    }
    return items;
}

} // namespace flakfall::view
