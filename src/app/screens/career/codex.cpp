#include "app/screens/career/codex.hpp"

#include "app/screens/career/exhibits.hpp"
#include "app/screens/career/place_exhibits.hpp"
#include "app/screens/career/portrait.hpp"
#include "career/attackers.hpp"

namespace flakfall::app {
namespace {

/// Reduces an exhibit to a silhouette, with no name or text.
void conceal(ui::Exhibit& exhibit, const text::Translator& say) {
    exhibit.state = ui::Exhibit::State::unmet;
    exhibit.title = say("Not met yet"_t);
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
    const text::Translator say = standing.translator();
    const bool is_of_default_mode = attacker.mode == standing.content().defaults.mode;
    const std::string mode = say(find_named(rules.modes, attacker.mode)->poster.title);
    const text::Arguments wave{{"wave", attacker.first_wave}};
    exhibit.caption =
        text::side_by_side({is_of_default_mode ? "" : mode,
                            say(is_boss ? "Boss of wave {wave}"_t : "From wave {wave}"_t, wave)});
    const std::optional<std::int64_t> slain =
        storage::best_of(career.threats, standing.spell(attacker.name));
    if (!slain) {
        conceal(exhibit, say);
        if (!is_of_default_mode) {
            exhibit.passages.push_back({say("Play {mode}."_t, {{"mode", mode}}), colors.accent});
        }
        if (const Place* place = find_named(rules.places, attacker.place)) {
            exhibit.passages.push_back(
                {say("Found in: {place}"_t, {{"place", say(place->title)}}), colors.accent});
        }
        exhibit.passages.push_back(
            {say(is_boss ? "Reach wave {wave}. Its boss is not the same in every run."_t
                         : "Reach wave {wave} or later. No two runs send the same waves."_t,
                 wave),
             colors.text});
    } else if (!is_boss) {
        exhibit.passages.push_back(
            {say("Most shot down in one game: {kills}"_t, {{"kills", *slain}}), colors.muted});
    } else if (career.bosses.contains(standing.spell(attacker.name))) {
        exhibit.state = ui::Exhibit::State::won;
        exhibit.passages.push_back({say("You have beaten it."_t), colors.reward});
    } else {
        exhibit.passages.push_back({say("You have not beaten it yet."_t), colors.muted});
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
    const text::Translator say = standing.translator();
    std::vector<ui::Passage> clues;
    if (!can_be_dealt(rules, card, standing.content().defaults.mode)) {
        std::vector<std::string> modes;
        for (const ModeRules* mode : career::modes_on_menu(standing.content())) {
            if (can_be_dealt(rules, card, mode->name)) {
                modes.push_back(say(mode->poster.title));
            }
        }
        if (!modes.empty()) {
            clues.push_back({say("Only in: {modes}"_t, {{"modes", say.list(modes)}}), color});
        }
    }
    std::vector<std::string> batteries;
    for (const Name battery : card.batteries) {
        batteries.push_back(say(find_named(rules.batteries, battery)->title));
    }
    if (!batteries.empty()) {
        clues.push_back(
            {say("Only with: {batteries}"_t, {{"batteries", say.list(batteries)}}), color});
    }
    for (const Name name : card.needs) {
        const ui::Exhibit needed =
            card_exhibit(rules, standing.content().look, *find_named(rules.cards, name));
        clues.push_back({has_seen(standing, name)
                             ? say("Needs {card}."_t, {{"card", needed.title}})
                             : say("Needs a card that you have not seen ({kind})."_t,
                                   {{"kind", needed.caption}}),
                         color, needed.portrait.front().image});
    }
    for (const Card& other : rules.cards) {
        if (other.evolution && std::ranges::count(other.needs, card.name) > 0) {
            clues.push_back(
                has_seen(standing, other.name)
                    ? ui::Passage{say("Leads to {card}."_t, {{"card", say(other.title)}}), color,
                                  other.icon}
                    : ui::Passage{say("Leads to an evolution that you have not seen."_t), color});
        }
    }
    return clues;
}

ui::Exhibit codex_card(const career::Standing& standing, const Card& card) {
    const Palette& colors = standing.content().look.colors;
    ui::Exhibit exhibit = card_exhibit(standing.rules(), standing.content().look, card);
    const text::Translator say = standing.translator();
    const Goal* lock = standing.lock_on_card(card.name);
    if (lock != nullptr) {
        exhibit.state = ui::Exhibit::State::locked;
        exhibit.passages.resize(has_seen(standing, card.name) ? 1 : 0);
        exhibit.passages.push_back({say("To unlock it: {task}"_t, {{"task", say(lock->text)}}),
                                    colors.reward, standing.content().look.images.padlock});
    } else if (!has_seen(standing, card.name)) {
        conceal(exhibit, say);
        exhibit.passages.push_back(
            {say(card.evolution
                     ? "It is offered once you hold the cards that it needs, the first at its top level."_t
                     : "It may be offered after a wave. Cards of a family that you hold come more often."_t),
             colors.text});
    }
    std::ranges::move(card_clues(standing, card), std::back_inserter(exhibit.passages));
    return exhibit;
}

/// The cards that the menu's modes can offer, by family and then by rarity, with evolutions last.
std::vector<const Card*> deck_of(const Content& content) {
    const career::ModesInOrder modes = career::modes_on_menu(content);
    std::vector<const Card*> deck;
    for (const Card& card : content.rules->cards) {
        if (card.price == 0 && std::ranges::any_of(modes, [&](const ModeRules* mode) {
                return can_be_dealt(*content.rules, card, mode->name);
            })) {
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
ui::GalleryPage counted_page(const text::Translator& say, ui::GalleryPage page, const Items& items,
                             Show show, Found found) {
    std::ranges::transform(items, std::back_inserter(page.exhibits), show);
    page.title = say("{title}  {done}/{needed}"_t, {{"title", page.title},
                                                    {"done", std::ranges::count_if(items, found)},
                                                    {"needed", page.exhibits.size()}});
    return page;
}

} // namespace

ui::Exhibit threat_exhibit(const Content& content, const Rules& rules, const Blueprint& prefab,
                           Color color) {
    const Palette& colors = content.look.colors;
    const text::Translator say = content.look.translator(content.rules->names);
    const CodexEntry* written = find_named(content.codex, prefab.name);
    const auto* threat = prefab.find<Threat>();
    return {.portrait = prefab_portrait(rules, prefab),
            .title = say(content.title_of(prefab.name)),
            .color = color,
            .passages{{say(written != nullptr ? written->text : Name{}), colors.text},
                      {say(threat != nullptr ? threat->hint : Name{}), colors.accent}}};
}

ui::GalleryPage places_page(const Content& content) {
    ui::GalleryPage page{content.look.translator(content.rules->names)("Places"_t),
                         ui::TileKind::picture, 3, 3};
    for (const Place& place : content.rules->places) {
        if (place.listed) {
            page.exhibits.push_back(place_exhibit(content, place));
        }
    }
    return page;
}

std::vector<ui::GalleryPage> career_pages(const career::Standing& standing) {
    const text::Translator say = standing.translator();
    const career::Attackers attackers = career::attackers_in(standing.content());
    const auto is_met = [&](const career::Attacker& attacker) {
        return standing.record().threats.contains(standing.spell(attacker.name));
    };
    return {
        counted_page(
            say, {say("Goals"_t), ui::TileKind::plaque, 2, 6}, standing.content().goals,
            [&](const Goal& goal) { return goal_exhibit(standing, goal); },
            [&](const Goal& goal) { return standing.has_reached(goal); }),
        counted_page(
            say, {say("Threats"_t), ui::TileKind::picture, 5, 3}, attackers.threats,
            [&](const career::Attacker& threat) {
                return attacker_exhibit(standing, threat, false);
            },
            is_met),
        counted_page(
            say, {say("Bosses"_t), ui::TileKind::picture, 4, 2}, attackers.bosses,
            [&](const career::Attacker& boss) { return attacker_exhibit(standing, boss, true); },
            is_met),
        counted_page(
            say, {say("Cards"_t), ui::TileKind::icon, 12, 7}, deck_of(standing.content()),
            [&](const Card* card) { return codex_card(standing, *card); },
            [&](const Card* card) { return has_seen(standing, card->name); }),
        places_page(standing.content())};
}

} // namespace flakfall::app
