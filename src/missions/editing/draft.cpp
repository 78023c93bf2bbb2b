#include "missions/editing/draft.hpp"

#include "missions/files/new_missions.hpp"
#include "sim/actions/places.hpp"
#include "sim/actions/players.hpp"
#include "sim/components/laser.hpp"
#include "sim/components/site.hpp"
#include "sim/components/warhead.hpp"
#include "sim/new_game.hpp"
#include "sim/rules/catalogue.hpp"

#include <algorithm>

namespace flakfall::missions {
namespace {

std::vector<Post> left_to_right(std::vector<Post> posts) {
    std::ranges::stable_sort(posts, {}, [](const Post& post) { return post.at.x; });
    return posts;
}

SmallList<Vec2, most_turrets> sites_of(const std::vector<Post>& posts) {
    SmallList<Vec2, most_turrets> sites;
    for (const Post& post : left_to_right(posts)) {
        sites.push_back(post.at);
    }
    return sites;
}

SmallList<int, most_turrets> healths_of(const std::vector<Post>& posts) {
    SmallList<int, most_turrets> healths;
    if (std::ranges::any_of(posts, [](const Post& post) { return post.health != Post{}.health; })) {
        for (const Post& post : left_to_right(posts)) {
            healths.push_back(post.health);
        }
    }
    return healths;
}

template <typename Record>
void sort_by_key(std::vector<Record>& records, const NameBook& names) {
    std::ranges::sort(records, {}, [&](const Record& record) { return names.spell(record.name); });
}

template <typename Component>
Change no_damage_from(const Rules& rules) {
    const ComponentType& type = component_type<Component>();
    Change change{.type = &type, .field = find_field(type.fields, "damage"), .levels{Scalar{0.0}}};
    for (const Blueprint& prefab : rules.prefabs) {
        if (prefab.find<Component>() != nullptr) {
            change.reach.push_back(prefab.name);
        }
    }
    return change;
}

} // namespace

Mission Draft::as_mission(const NameBook& names) const {
    Mission settled = mission;
    settled.turrets = healths_of(turrets);
    settled.cities = healths_of(cities);
    sort_by_key(settled.sorties, names);
    return settled;
}

Place Draft::as_place(const NameBook& names) const {
    Place settled = place;
    settled.turrets = sites_of(turrets);
    settled.cities = sites_of(cities);
    sort_by_key(settled.land, names);
    return settled;
}

Draft draft_of(const PlayableMission& playable) {
    const World world = new_game(playable.rules, playable.setup());
    const Place* place = current_place(world);
    Draft draft{.mission = playable.mission(),
                .place = place != nullptr ? *place : Place{},
                .field = world.mode().field,
                .ground = world.mode().ground};
    std::ranges::stable_sort(draft.mission.sorties, {}, &Sortie::at);
    std::ranges::for_each(draft.place.land, measure_land);
    for (const Entity site : from_the_left<Site>(world)) {
        const bool is_city = world.entities.get<Site>(site).is_city;
        std::vector<Post>& posts = is_city ? draft.cities : draft.turrets;
        const auto& healths = is_city ? draft.mission.cities : draft.mission.turrets;
        if (posts.size() < most_turrets) {
            posts.push_back({world.position_of(site), posts.size() < healths.size()
                                                          ? healths[posts.size()]
                                                          : Post{}.health});
        }
    }
    return draft;
}

PlayableMission playable_draft(const PlayableMission& opened, const NameBook& names,
                               const Draft& draft) {
    const auto rules = std::make_shared<Rules>(*opened.rules);
    rules->names = names;
    Mission& mission = *find_named(rules->missions, opened.name) = draft.as_mission(names);
    mission.place = rules->places.emplace_back(draft.as_place(names)).name =
        rules->names.add("the draft's place");
    return {rules, opened.name, opened.difficulty};
}

void start_place_from(const PlayableMission& opened, Name place, Draft& draft) {
    const auto rules = std::make_shared<Rules>(*opened.rules);
    Mission& mission = *find_named(rules->missions, opened.name) = draft.as_mission(rules->names);
    mission.place = place;
    const Draft there = draft_of({rules, opened.name, opened.difficulty});
    std::tie(draft.chosen_place, draft.place, draft.turrets, draft.cities) =
        std::tie(place, there.place, there.turrets, there.cities);
}

PlayableMission made_harmless(const PlayableMission& playable) {
    const auto rules = std::make_shared<Rules>(*playable.rules);
    Overrides& overrides = find_named(rules->missions, playable.name)->overrides;
    overrides.insert(overrides.end(),
                     {no_damage_from<Warhead>(*rules), no_damage_from<Laser>(*rules)});
    return {rules, playable.name, playable.difficulty};
}

void give_special(Draft& draft, bool has_special) {
    draft.mission.mode = Name{has_special ? special_mission_mode : plain_mission_mode};
    for (Change& change : draft.mission.overrides) {
        if (change.on_mode && std::ranges::count(change.reach, Name{plain_mission_mode}) > 0 &&
            std::ranges::count(change.reach, Name{special_mission_mode}) == 0) {
            change.reach.emplace_back(special_mission_mode);
        }
    }
}

} // namespace flakfall::missions
