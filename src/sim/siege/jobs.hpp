#pragma once

#include "sim/rules/blueprint.hpp"
#include "sim/siege/rewards.hpp"
#include "sim/world.hpp"

#include <array>

namespace flakfall {

/// On a mode whose cities work. Each job is a card, which is in force while its city stands.
struct Jobs {
    SmallList<Name, most_jobs> cards{};
    Name last_stand{};

    std::array<int, most_jobs> improvements{};
    std::array<bool, most_jobs> is_done{};
    int ruins = 0;
};

ComponentType jobs_component();

/// A city and its job.
struct CityJob {
    Entity city{};
    const Card* card = nullptr;
    std::size_t index = 0; ///< In `Jobs::cards`.
    int level = 1;
    bool stands = false;
};

/// The cities on the field that have a job, from the left.
SmallList<CityJob, most_jobs> city_jobs(const World& world);

/// Brings jobs into force and out of it, as their cities rise and fall.
void jobs_system(World& world);

void apply_jobs(const World& world, Blueprints& blueprints);

void improve(World& world, const CityJob& job);

} // namespace flakfall
