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
    const std::span<const TakenCard> taken = taken_cards(world);
    for (const Card* card : cards_held(world)) {
        const TakenCard& held = *find_named(taken, card->name);
        BuildItem& item = items.emplace_back(
            BuildItem{card->icon, say(card->title), {say(card->text)}, held.level});
        item.kind = held.fused_into    ? BuildItem::Kind::fused
                    : held.is_keepsake ? BuildItem::Kind::keepsake
                                       : BuildItem::Kind::slot;
        item.levels = card->levels;
        std::vector<std::string> families;
        for (const Name family : card->families) {
            families.push_back(say(world.rules->title_of_family(family)));
        }
        item.families = text::side_by_side(std::move(families));
        item.drawback = say(card->drawback);
        for (const TakenCard& part : taken) {
            if (const Card* fused = part.fused_into == card->name
                                        ? find_named(world.rules->cards, part.name)
                                        : nullptr) {
                item.paragraphs.push_back(say("{title}: {text}"_t, {{"title", say(fused->title)},
                                                                    {"text", say(fused->text)}}));
            }
        }
        for (const Card* evolution : evolutions_from(world, *card)) {
            item.paragraphs.push_back(
                describe_evolution(world, *card, held.level, *evolution, say).text);
        }
    }
    return items;
}

} // namespace flakfall::view
