#include "replay/event_trace.hpp"

#include "replay/game_report.hpp"
#include "sim/rules/rules.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <cmath>

namespace flakfall {
namespace {

/// In the order of `EventKind`.
constexpr std::array event_names{
    "spawned",      "fired",          "refused",        "damaged",    "healed",      "died",
    "revived",      "landed",         "deflected",      "charging",   "phase_began", "scored",
    "upgraded",     "power_up_began", "power_up_ended", "introduced", "wave_began",  "wave_cleared",
    "counted_shot", "counted_city",   "earned_city",    "ending",     "refilled",    "game_lost",
    "game_won",     "special",        "special_ready",  "overheated", "reacted",     "arrived",
    "rerolled",     "crossed",        "withstood",      "touched"};
static_assert(event_names.size() == static_cast<std::size_t>(EventKind::touched) + 1);

} // namespace

std::string trace_events(const World& world) {
    std::string lines;
    for (const Event& event : world.events) {
        nlohmann::ordered_json line{
            {"tick", world.tick - 1},
            {"event", event_names.at(static_cast<std::size_t>(event.kind))}};
        const auto add_name = [&](const char* key, Name name) {
            if (name) {
                line[key] = world.rules->names.spell(name);
            }
        };
        add_name("prefab", event.prefab);
        if (world.entities.alive(event.entity)) {
            line["id"] = world.entities.serial(event.entity);
        }
        const auto tenths = [](float value) {
            return number_to_json(std::round(double{value} * 10) / 10);
        };
        if (event.prefab || event.where != Vec2{}) {
            line["at"] = {tenths(event.where.x), tenths(event.where.y)};
        }
        if (event.amount != 0) {
            line["amount"] = event.amount;
        }
        add_name("by", world.prefab_of(event.by.attacker));
        add_name("subject", event.subject);
        lines += line.dump() + '\n';
    }
    return lines;
}

} // namespace flakfall
