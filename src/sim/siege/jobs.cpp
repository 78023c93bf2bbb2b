#include "sim/siege/jobs.hpp"

#include "sim/actions/refresh.hpp"
#include "sim/components/site.hpp"
#include "sim/rules/rules.hpp"

#include <algorithm>

namespace flakfall {

ComponentType jobs_component() {
    return describe<Jobs>({
        .name = "jobs",
        .help = "Each city does a job for as long as it stands, and scrap improves it.",
        .fields{setting<&Jobs::cards>(
                    "cards", name_of("upgrade"),
                    "A card for each city, from the left. Its first level is in force while the "
                    "city stands, and `price` and `price_step` buy the further ones. Give each a "
                    "`weight` of 0."),
                setting<&Jobs::last_stand>(
                    "last_stand", name_of("upgrade"),
                    "A card that is in force at one level for each of those cities in ruins.")},
        .scope = Scope::mode,
    });
}

SmallList<CityJob, most_jobs> city_jobs(const World& world) {
    SmallList<CityJob, most_jobs> all;
    if (const auto* jobs = world.mode_part<Jobs>()) {
        world.entities.each<Site>([&](Entity entity, const Site& site) {
            const Card* card = site.is_city && site.index < jobs->cards.size()
                                   ? find_named(world.rules->cards, jobs->cards[site.index])
                                   : nullptr;
            if (card != nullptr && !all.full()) {
                all.push_back({entity, card, site.index, 1 + jobs->improvements[site.index],
                               !world.entities.has<Inert>(entity)});
            }
        });
    }
    std::ranges::stable_sort(all, {}, &CityJob::index);
    return all;
}

void jobs_system(World& world) {
    auto* jobs = world.entities.try_get<Jobs>(world.director);
    if (jobs == nullptr) {
        return;
    }
    std::array<bool, most_jobs> is_done{};
    int ruins = 0;
    world.entities.each<Site>([&](Entity entity, const Site& site) {
        if (site.is_city && site.index < jobs->cards.size()) {
            is_done[site.index] = !world.entities.has<Inert>(entity);
            ruins += is_done[site.index] ? 0 : 1;
        }
    });
    if (is_done != jobs->is_done || ruins != jobs->ruins) {
        jobs->is_done = is_done;
        jobs->ruins = ruins;
        refresh(world);
    }
}

void apply_jobs(const World& world, Blueprints& blueprints) {
    const auto* jobs = world.mode_part<Jobs>();
    for (std::size_t index = 0; jobs != nullptr && index < jobs->cards.size(); ++index) {
        if (jobs->is_done[index]) {
            apply_named(world.rules->cards, jobs->cards[index], 1 + jobs->improvements[index],
                        blueprints);
        }
    }
    if (jobs != nullptr && jobs->ruins > 0) {
        apply_named(world.rules->cards, jobs->last_stand, jobs->ruins, blueprints);
    }
}

void improve(World& world, const CityJob& job) {
    ++world.entities.get<Jobs>(world.director).improvements[job.index];
    refresh(world);
    world.report(EventKind::upgraded).subject = job.card->name;
}

} // namespace flakfall
