#include "sim/siege/wave_plan.hpp"

#include "sim/actions/places.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/rules/place.hpp"
#include "sim/siege/objective.hpp"
#include "sim/siege/streams.hpp"
#include "sim/siege/wave_outline.hpp"

namespace flakfall {
namespace {

/// Launches that belong together, timed from the first.
using Group = std::vector<Launch>;

float weight_of(const Weight& item) {
    return item.weight;
}

std::vector<Launch> first_last(std::vector<Launch> launches) {
    std::ranges::stable_sort(launches, {}, &Launch::tick);
    std::ranges::reverse(launches);
    return launches;
}

class Planner {
public:
    Planner(const World& world, const Waves& waves, const Attack& attack,
            const WaveOutline& outline, Random random)
        : world_(world), waves_(waves), attack_(attack), outline_(outline), wave_(*outline.wave),
          random_(random) {}

    std::vector<Launch> plan() {
        introduce_new_threats();
        std::vector<Group> groups =
            spend_budget(wave_.budget * waves_.budget / 100, outline_.threats);
        add_formations(groups);
        spread_over(wave_.seconds, groups);
        promote_elites();
        add_supplies();
        return first_last(std::move(launches_));
    }

    /// Adds to `planned` what a budget buys, from now on and over the time of a call.
    std::vector<Launch> plan_call(float budget, std::vector<Launch> planned) {
        const Place* place = current_place(world_);
        launches_ = std::move(planned);
        start_ = waves_.ticks;
        spread_over(waves_.call_seconds,
                    spend_budget(budget, place != nullptr && !place->threats.empty()
                                             ? place->threats
                                             : outline_.threats));
        return first_last(std::move(launches_));
    }

private:
    Launch loose(Name prefab) {
        Launch launch{.prefab = prefab};
        launch.target_roll = random_.share();
        launch.offset = random_.between(-waves_.spread, waves_.spread);
        launch.random = random_.split();
        return launch;
    }

    void introduce(Launch launch) {
        launch.tick = start_;
        launch.introduces = true;
        launches_.push_back(launch);
        start_ += to_ticks(waves_.introduction);
    }

    void add_supplies() {
        const int count = static_cast<int>(waves_.supplies + random_.share());
        for (int made = 0; made < count; ++made) {
            const float when =
                (static_cast<float>(made) + random_.share()) / static_cast<float>(count + 1);
            if (const Weight* carrier =
                    pick_by_weight(attack_.supply, random_.share(), weight_of)) {
                launches_.emplace_back(loose(carrier->name)).tick =
                    start_ + to_ticks(wave_.seconds * when);
            }
        }
    }

    void introduce_new_threats() {
        if (outline_.boss) {
            Launch launch = loose(outline_.boss);
            launch.from = Anchor::left;
            launch.offset = world_.mode().field.x / 2;
            introduce(launch);
        }
        for (const Name newcomer : outline_.newcomers) {
            introduce(loose(newcomer));
        }
    }

    /// Gives some launches an elite status, but never a pack or a threat that is being introduced.
    void promote_elites() {
        Random random = stream_of(world_, DrawStream::elites, world_.wave);
        for (Launch& launch : launches_) {
            const auto* threat = world_.prefab_part<Threat>(launch.prefab);
            const bool promoted = random.chance(waves_.elites / 100);
            const Weight* status = pick_by_weight(attack_.elite, random.share(), weight_of);
            if (promoted && status != nullptr && !launch.introduces && threat != nullptr &&
                threat->pack == 1) {
                launch.elite = status->name;
            }
        }
    }

    std::vector<Group> spend_budget(float budget, const Weights& threats) {

        std::vector<Group> groups;
        std::size_t room_in_salvo = 0;
        for (int sent = 0; budget > 0 && sent < world_.mode().most_entities; ++sent) {
            const Weight* choice = pick_by_weight(threats, random_.share(), weight_of);
            if (choice == nullptr) {
                break;
            }
            if (room_in_salvo == 0) {
                room_in_salvo = 1 + random_.below(static_cast<std::size_t>(wave_.salvo));
                groups.emplace_back();
            }
            groups.back().push_back(loose(choice->name));
            --room_in_salvo;
            const auto* threat = world_.prefab_part<Threat>(choice->name);
            budget -= threat != nullptr ? threat->cost : Threat{}.cost;
        }
        return groups;
    }

    void add_formations(std::vector<Group>& groups) {
        for (const Weight& wanted : outline_.formations) {
            const Formation* formation = find_named(world_.rules->formations, wanted.name);
            const int times = static_cast<int>(wanted.weight + random_.share());
            for (int made = 0; formation != nullptr && made < times; ++made) {
                const auto place = static_cast<std::ptrdiff_t>(random_.below(groups.size() + 1));
                groups.insert(groups.begin() + place, form(*formation));
            }
        }
    }

    Group form(const Formation& formation) {
        const bool mirrored = random_.chance(0.5F);
        const float shared_roll = random_.share();
        Group group;
        for (const Squad& squad : formation.squads) {
            for (int member = 0; member < squad.count; ++member) {
                const auto place = static_cast<float>(member);
                Launch& launch = group.emplace_back(loose(squad.prefab));
                launch.tick = to_ticks(squad.delay + place * squad.interval);
                launch.aims_at = formation.aims_at;
                launch.target_roll = formation.one_target ? shared_roll : launch.target_roll;
                launch.from = squad.from;
                launch.offset = squad.offset + place * squad.spacing;
                if (mirrored) {
                    mirror(launch);
                }
            }
        }
        return group;
    }

    static void mirror(Launch& launch) {
        launch.offset = -launch.offset;
        if (launch.from != Anchor::target) {
            launch.from = launch.from == Anchor::left ? Anchor::right : Anchor::left;
        }
    }

    /// Each group gets a share of the time that grows with its size, and starts somewhere
    /// in the first half of it.
    void spread_over(float seconds, const std::vector<Group>& groups) {
        const auto claim = [](const Group& group) {
            return std::sqrt(static_cast<float>(group.size()));
        };
        float total = 0;
        for (const Group& group : groups) {
            total += claim(group);
        }
        float taken = 0;
        for (const Group& group : groups) {
            const float begins = taken + claim(group) * random_.share() / 2;
            for (Launch launch : group) {
                launch.tick += start_ + to_ticks(seconds * begins / total);
                launches_.push_back(launch);
            }
            taken += claim(group);
        }
    }

    const World& world_;
    const Waves& waves_;
    const Attack& attack_;
    const WaveOutline& outline_;
    const Wave& wave_;
    Random random_;
    int start_ = 0; ///< The tick at which the introductions are over.
    std::vector<Launch> launches_;
};

std::vector<Launch> plan_sorties(const World& world, const Mission& mission) {
    Random random{world.setup.seed};
    std::vector<Launch> launches;
    for (const Sortie& sortie : mission.sorties) {
        for (int member = 0; member < sortie.count; ++member) {
            const auto place = static_cast<float>(member);
            launches.push_back({.tick = to_ticks(sortie.at + place * sortie.interval),
                                .prefab = sortie.prefab,
                                .random = random.split(),
                                .introduces = sortie.hint && member == 0,
                                .start = sortie.from + sortie.from_step * place,
                                .lands_at = sortie.to + sortie.to_step * place,
                                .entry = sortie.entry});
        }
    }
    return first_last(std::move(launches));
}

} // namespace

std::vector<Launch> plan_wave(const World& world, const Waves& waves) {
    if (const Mission* mission = mission_of(world);
        mission != nullptr && !mission->sorties.empty()) {
        return plan_sorties(world, *mission);
    }
    const std::optional<WaveOutline> outline = outline_of(world, world.wave);
    return outline ? Planner{world, waves, mode_rules(world)->attack, *outline,
                             stream_of(world, DrawStream::attack, world.wave)}
                         .plan()
                   : std::vector<Launch>{};
}

void plan_call(const World& world, const Waves& waves, float budget, int call,
               std::vector<Launch>& launches) {
    if (const std::optional<WaveOutline> outline = outline_of(world, world.wave)) {
        launches = Planner{world, waves, mode_rules(world)->attack, *outline,
                           stream_of(world, DrawStream::first_call, world.wave, call)}
                       .plan_call(budget, std::move(launches));
    }
}

} // namespace flakfall
