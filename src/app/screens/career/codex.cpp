#include "app/screens/career/codex.hpp"

#include "app/screens/career/exhibits.hpp"
#include "app/screens/career/portrait.hpp"
#include "app/screens/career/threat_names.hpp"
#include "career/attackers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall::app {
namespace {

constexpr const char* unknown_title = "Not met yet";

/// Reduces an exhibit to a silhouette, with no name or text.
void conceal(ui::Exhibit& exhibit) {
    exhibit.state = ui::Exhibit::State::unmet;
    exhibit.title = unknown_title;
    exhibit.passages.clear();
}

ui::Exhibit attacker_exhibit(const career::Standing& standing, const career::Attacker& attacker,
                             bool is_boss) {
    const Rules& rules = standing.rules();
    const Palette& colors = standing.content().look.colors;
    const storage::CareerRecord& career = standing.record();
    const Blueprint& prefab = *find_named(rules.prefabs, attacker.name);
    ui::Exhibit exhibit =
        threat_exhibit(standing.content(), rules, prefab, is_boss ? colors.danger : colors.warning);
    exhibit.caption = is_boss ? fmt::format("Boss of wave {}", attacker.first_wave)
                              : fmt::format("From wave {}", attacker.first_wave);
    const std::optional<std::int64_t> slain =
        storage::best_of(career.threats, standing.spell(attacker.name));
    if (!slain) {
        conceal(exhibit);
        exhibit.passages.push_back(
            {is_boss ? fmt::format("Reach wave {}. Its boss is not the same in every run.",
                                   attacker.first_wave)
                     : fmt::format("Reach wave {} or later. No two runs send the same waves.",
                                   attacker.first_wave),
             colors.text});
    } else if (!is_boss) {
        exhibit.passages.push_back(
            {fmt::format("Most shot down in one game: {}", view::with_commas(*slain)),
             colors.muted});
    } else if (career.bosses.contains(standing.spell(attacker.name))) {
        exhibit.state = ui::Exhibit::State::won;
        exhibit.passages.push_back({"You have beaten it.", colors.reward});
    } else {
        exhibit.passages.push_back({"You have not beaten it yet.", colors.muted});
    }
    return exhibit;
}

bool has_seen(const career::Standing& standing, Name card) {
    return standing.record().cards_seen.contains(standing.spell(card));
}

/// Where a card comes from, and what it leads to. Other cards are named only once they have been
/// seen.
std::vector<ui::Passage> card_clues(const career::Standing& standing, const Card& card) {
    const Rules& rules = standing.rules();
    const Color color = standing.content().look.colors.accent;
    std::vector<ui::Passage> clues;
    std::vector<std::string> batteries;
    for (const Name battery : card.batteries) {
        batteries.push_back(title_in(rules, *find_named(rules.batteries, battery)));
    }
    if (!batteries.empty()) {
        clues.push_back({fmt::format("Only with: {}", fmt::join(batteries, ", ")), color});
    }
    for (const Name name : card.needs) {
        const ui::Exhibit needed =
            card_exhibit(rules, standing.content().look, *find_named(rules.cards, name));
        clues.push_back(
            {has_seen(standing, name)
                 ? fmt::format("Needs {}.", needed.title)
                 : fmt::format("Needs a card that you have not seen ({}).", needed.caption),
             color, needed.portrait.front().image});
    }
    for (const Card& other : rules.cards) {
        if (other.evolution && std::ranges::count(other.needs, card.name) > 0) {
            clues.push_back(
                has_seen(standing, other.name)
                    ? ui::Passage{fmt::format("Leads to {}.", title_in(rules, other)), color,
                                  other.icon}
                    : ui::Passage{"Leads to an evolution that you have not seen.", color});
        }
    }
    return clues;
}

ui::Exhibit codex_card(const career::Standing& standing, const Card& card) {
    const Palette& colors = standing.content().look.colors;
    ui::Exhibit exhibit = card_exhibit(standing.rules(), standing.content().look, card);
    const Goal* lock = standing.lock_on_card(card.name);
    if (lock != nullptr) {
        exhibit.state = ui::Exhibit::State::locked;
        exhibit.passages.resize(has_seen(standing, card.name) ? 1 : 0);
        exhibit.passages.push_back({fmt::format("To unlock it: {}", standing.spell(lock->text)),
                                    colors.reward, standing.content().look.images.padlock});
    } else if (!has_seen(standing, card.name)) {
        conceal(exhibit);
        exhibit.passages.push_back(
            {card.evolution ? "Hold the cards that it needs, and it is offered."
                            : "It may be offered after a wave. Cards of a family that you hold "
                              "come more often.",
             colors.text});
    }
    std::ranges::move(card_clues(standing, card), std::back_inserter(exhibit.passages));
    return exhibit;
}

/// The cards that the default mode can offer, by family and then by rarity, with evolutions last.
std::vector<const Card*> deck_of(const Content& content) {
    std::vector<const Card*> deck;
    for (const Card& card : content.rules->cards) {
        if (card.weight > 0 && card.price == 0 && card.is_for(content.defaults.mode)) {
            deck.push_back(&card);
        }
    }
    std::ranges::stable_sort(deck, {}, [&](const Card* card) {
        return std::tuple{
            card->evolution,
            content.rules->names.spell(card->families.empty() ? Name{} : card->families[0]),
            card->rarity};
    });
    return deck;
}

/// Fills `page` with `show(item)` for each item, and appends the count of `found` items to its
/// title.
template <typename Items, typename Show, typename Found>
ui::GalleryPage counted_page(ui::GalleryPage page, const Items& items, Show show, Found found) {
    std::ranges::transform(items, std::back_inserter(page.exhibits), show);
    page.title = fmt::format("{}  {}/{}", page.title, std::ranges::count_if(items, found),
                             page.exhibits.size());
    return page;
}

} // namespace

ui::Exhibit threat_exhibit(const Content& content, const Rules& rules, const Blueprint& prefab,
                           Color color) {
    const Palette& colors = content.look.colors;
    const auto spell = [&](Name name) { return std::string{content.rules->names.spell(name)}; };
    const CodexEntry* written = find_named(content.codex, prefab.name);
    const auto* threat = prefab.find<Threat>();
    return {.portrait = prefab_portrait(rules, prefab),
            .title = title_of_threat(content, prefab),
            .color = color,
            .passages{{spell(written != nullptr ? written->text : Name{}), colors.text},
                      {spell(threat != nullptr ? threat->hint : Name{}), colors.accent}}};
}

std::vector<ui::GalleryPage> career_pages(const career::Standing& standing) {
    const career::Attackers attackers = career::attackers_in(standing.content());
    const auto is_met = [&](const career::Attacker& attacker) {
        return standing.record().threats.contains(standing.spell(attacker.name));
    };
    return {
        counted_page(
            {"Goals", {}, 2, 6}, standing.content().goals,
            [&](const Goal& goal) { return goal_exhibit(standing, goal); },
            [&](const Goal& goal) { return standing.has_reached(goal); }),
        counted_page(
            {"Threats", {}, 5, 3}, attackers.threats,
            [&](const career::Attacker& threat) {
                return attacker_exhibit(standing, threat, false);
            },
            is_met),
        counted_page(
            {"Bosses", {}, 4, 2}, attackers.bosses,
            [&](const career::Attacker& boss) { return attacker_exhibit(standing, boss, true); },
            is_met),
        counted_page(
            {"Cards", {}, 12, 7}, deck_of(standing.content()),
            [&](const Card* card) { return codex_card(standing, *card); },
            [&](const Card* card) { return has_seen(standing, card->name); })};
}

} // namespace flakfall::app
