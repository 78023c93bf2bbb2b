#include "app/screens/results/news.hpp"

#include "app/screens/career/exhibits.hpp"
#include "career/standing.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

Exhibit as_reward(const AppContext& app, Exhibit reward, std::string caption,
                  const Milestone& goal) {
    reward.caption = std::move(caption);
    reward.summary = fmt::format("{}: {}", title_in(app.rules(), goal), app.spell(goal.text));
    reward.color = app.look().colors.reward;
    reward.passages.push_back({reward.summary, reward.color, app.look().images.goal});
    return reward;
}

void add_opened_alert(const AppContext& app, const CareerRecord& before, CareerNews& news) {
    const Standing standing{app};
    for (const Battery& battery : app.rules().batteries) {
        const int won = standing.highest_won(battery.name);
        if (won <= best_of(before.alerts, app.spell(battery.name)).value_or(-1) ||
            won == standing.last_alert() || standing.lock_on_battery(battery.name) != nullptr) {
            continue;
        }
        news.alert = won + 1;
        const Palette& colors = app.look().colors;
        const std::string rule = describe_alert(app.rules(), news.alert);
        news.exhibits.push_back(
            {.portrait = portrait_of(battery.icon, battery_picture_shape),
             .title = fmt::format("{} · Alert {}", title_in(app.rules(), battery), news.alert),
             .caption = "New alert level",
             .summary = rule,
             .color = colors.warning,
             .passages{{rule, colors.text}}});
    }
}

} // namespace

CareerNews news_since(const AppContext& app, const CareerRecord& before) {
    const Rules& rules = app.rules();
    CareerNews news;
    std::vector<Exhibit> cards;
    std::vector<Exhibit> goals;
    const bool all_was_open = app.settings().unlock_everything;
    for (const Milestone& goal : app.content->goals) {
        if (before.goals.contains(app.spell(goal.name)) || !Standing{app}.has_reached(goal)) {
            continue;
        }
        if (all_was_open || (goal.batteries.empty() && goal.cards.empty())) {
            goals.push_back(goal_exhibit(app, goal));
            continue;
        }
        for (const Name name : goal.batteries) {
            news.battery = news.battery ? news.battery : name;
            news.exhibits.push_back(as_reward(
                app, battery_exhibit(rules, app.look(), *find_named(rules.batteries, name)),
                "New battery", goal));
        }
        for (const Name name : goal.cards) {
            cards.push_back(
                as_reward(app, card_exhibit(rules, app.look(), *find_named(rules.upgrades, name)),
                          "New card", goal));
        }
    }
    if (!all_was_open) {
        add_opened_alert(app, before, news);
    }
    std::ranges::move(cards, std::back_inserter(news.exhibits));
    std::ranges::move(goals, std::back_inserter(news.exhibits));
    return news;
}

} // namespace flakfall
