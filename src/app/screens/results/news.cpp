#include "app/screens/results/news.hpp"

#include "app/screens/career/exhibits.hpp"

namespace flakfall::app {
namespace {

ui::Exhibit as_reward(const career::Standing& standing, ui::Exhibit reward, text::Phrase caption,
                      const Goal& goal) {
    const text::Translator say = standing.translator();
    reward.caption = say(caption);
    reward.summary = say("{goal}: {task}"_t, {{"goal", say(goal.title)}, {"task", say(goal.text)}});
    reward.color = standing.content().look.colors.reward;
    reward.passages.push_back({reward.summary, reward.color, standing.content().look.images.goal});
    return reward;
}

void add_opened_alert(const career::Standing& standing, const storage::CareerRecord& before,
                      CareerNews& news) {
    for (const Battery& battery : standing.rules().batteries) {
        const int won = standing.highest_won(battery.name);
        if (won <= storage::best_of(before.alerts, standing.spell(battery.name)).value_or(-1) ||
            won == standing.last_alert() || standing.lock_on_battery(battery.name) != nullptr) {
            continue;
        }
        news.alert = won + 1;
        const Palette& colors = standing.content().look.colors;
        const text::Translator say = standing.translator();
        const std::string rule = describe_alert(standing.rules(), news.alert, say);
        news.exhibits.push_back(
            {.portrait = ui::portrait_of(battery.icon, battery_picture_shape),
             .title = text::side_by_side(
                 {say(battery.title), say("Alert {level}"_t, {{"level", news.alert}})}),
             .caption = say("New alert level"_t),
             .summary = rule,
             .color = colors.warning,
             .passages{{rule, colors.text}}});
    }
}

} // namespace

CareerNews news_since(const career::Standing& standing, const storage::CareerRecord& before) {
    const Rules& rules = standing.rules();
    CareerNews news;
    std::vector<ui::Exhibit> cards;
    std::vector<ui::Exhibit> goals;
    const bool all_was_open = standing.unlocks_everything();
    for (const Goal& goal : standing.content().goals) {
        if (before.goals.contains(standing.spell(goal.name)) || !standing.has_reached(goal)) {
            continue;
        }
        if (all_was_open || (goal.batteries.empty() && goal.cards.empty())) {
            goals.push_back(goal_exhibit(standing, goal));
            continue;
        }
        for (const Name name : goal.batteries) {
            news.battery = news.battery ? news.battery : name;
            news.exhibits.push_back(as_reward(
                standing,
                battery_exhibit(rules, standing.content().look, *find_named(rules.batteries, name)),
                "New battery"_t, goal));
        }
        for (const Name name : goal.cards) {
            cards.push_back(as_reward(
                standing,
                card_exhibit(rules, standing.content().look, *find_named(rules.cards, name)),
                "New card"_t, goal));
        }
    }
    if (!all_was_open) {
        add_opened_alert(standing, before, news);
    }
    std::ranges::move(cards, std::back_inserter(news.exhibits));
    std::ranges::move(goals, std::back_inserter(news.exhibits));
    return news;
}

} // namespace flakfall::app
