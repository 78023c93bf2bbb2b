#include "career/daily_streak.hpp"
#include "career/deeds.hpp"
#include "career/standing.hpp"
#include "sim/new_game.hpp"
#include "sim/siege/upgrades.hpp"
#include "support/career_content.hpp"

using namespace flakfall;

namespace {

struct NewCareer {
    TempFolder home;
    storage::Records records{home.path()};
    std::shared_ptr<const Content> content = career_content();
    career::Standing standing{*content, records};

    const Goal& goal(std::string_view name) const {
        return *find_named(content->goals, Name{name});
    }
    bool is_locked(std::string_view battery) const {
        return standing.lock_on_battery(Name{battery}) != nullptr;
    }
};

} // namespace

TEST_CASE_FIXTURE(NewCareer, "a goal of one run keeps the best run, and minds its conditions") {
    const auto finish = [&](std::string_view battery, const Words& cards, Outcome outcome,
                            bool scored = true) {
        World world = new_game(content->rules, {.mode = Name{"plain"}, .battery = Name{battery}});
        for (const std::string_view card : cards) {
            take_card(world, Name{card});
        }
        world.outcome = outcome;
        records.career.add(career::deeds_in(world, {.scored = scored}, *content));
    };
    finish("rail", {"one", "two"}, Outcome::won, false);
    CHECK((standing.record() == storage::CareerRecord{}));
    finish("rail", {"one", "armour"}, Outcome::lost);
    finish("flak", {"two"}, Outcome::won);
    finish("flak", {}, Outcome::lost);
    CHECK(standing.progress_of(goal("two_sparks")).done == 1);
    CHECK_FALSE(standing.has_reached(goal("rail_win")));
    finish("rail", {"one", "two"}, Outcome::won);
    CHECK(standing.has_reached(goal("rail_win")));
    CHECK(standing.lock_on_card(Name{"prize"}) == nullptr);
}

TEST_CASE_FIXTURE(NewCareer, "medals that were earned before there were goals count") {
    for (const char* mission : {"aim_ahead", "near_and_far", "no_such_mission"}) {
        records.medals.award(mission, 3);
    }
    CHECK(standing.progress_of(goal("basic_training")).done == 6);
    CHECK(is_locked("swarm"));
    records.medals.award("chain_letter", 3);
    CHECK_FALSE(is_locked("swarm"));
}

TEST_CASE("a streak runs over the ends of months and years, and lasts until a day is missed") {
    const std::set<Date> days{20261201, 20261202, 20261203, 20261204, 20261231, 20270101};
    CHECK(career::current_streak(days, 20270101) == 2);
    CHECK(career::current_streak(days, 20270102) == 2);
    CHECK(career::current_streak(days, 20270103) == 0);
    CHECK(career::longest_streak(days) == 4);
    CHECK(weekday_of(20270101) == 4);
}
