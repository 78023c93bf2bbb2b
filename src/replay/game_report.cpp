#include "replay/game_report.hpp"

#include "content/value_text.hpp"
#include "core/date.hpp"
#include "core/overloaded.hpp"
#include "replay/world_dump.hpp"
#include "sim/components/city.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/hand.hpp"
#include "sim/siege/medals.hpp"
#include "sim/siege/objective.hpp"
#include "sim/siege/run_log.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/state_hash.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace flakfall {
namespace {

using Json = nlohmann::ordered_json;

/// Converts a float to JSON with the fewest digits that round-trip: 0.1, not 0.10000000149.
Json float_to_json(float number) {
    return std::isfinite(number)
               ? number_to_json(Json::parse(fmt::format("{}", number)).get<double>())
               : Json{};
}

Json scalar_to_json(const Field& field, const Scalar& scalar, const NameBook& names) {
    return std::visit(
        Overloaded{
            [](bool flag) -> Json { return flag; },
            [&](double number) -> Json {
                if (field.kind == ValueKind::choice) {
                    return field.accepts.choices[static_cast<std::size_t>(number)];
                }
                return field.kind == ValueKind::whole ? number_to_json(number)
                                                      : float_to_json(static_cast<float>(number));
            },
            [](Vec2 vector) {
                return Json::array({float_to_json(vector.x), float_to_json(vector.y)});
            },
            [](Color color) -> Json { return write_color(color); },
            [&](Name name) -> Json { return names.spell(name); },
        },
        scalar);
}

void add_details(Json& report, const World& world) {
    const NameBook& names = world.rules->names;
    const RunLog& log = run_log(world);
    report["scrap"] = world.statistics.scrap;
    report["scrap_earned"] = world.statistics.scrap_earned;
    report["hand"] = Json::array();
    for (const Card* card : hand_of(world)) {
        report["hand"].push_back(names.spell(card->name));
    }
    report["upgrades"] = Json::object();
    for (const TakenCard& taken : taken_cards(world)) {
        report["upgrades"][std::string{names.spell(taken.name)}] = taken.level;
    }
    report["kills"] = Json::object();
    for (const NamedCount& kills : log.kills) {
        report["kills"][std::string{names.spell(kills.name)}] = kills.count;
    }
    report["kills_by_height"] = log.kills_by_height;
    report["route"] = Json::array();
    for (const Name place : route_of(world)) {
        report["route"].push_back(names.spell(place));
    }
    report["waves"] = Json::array();
    for (const WaveRecord& wave : log.waves) {
        Json item{{"wave", wave.wave},
                  {"ticks", wave.ticks},
                  {"cleared", wave.cleared},
                  {"place", names.spell(wave.place)}};
        if (wave.twist) {
            item["twist"] = names.spell(wave.twist);
        }
        if (wave.boss) {
            item["boss"] = names.spell(wave.boss);
            item["boss_ticks"] = wave.boss_ticks;
        }
        report["waves"].push_back(std::move(item));
    }
}

} // namespace

Json number_to_json(double number) {
    constexpr double largest_exact = 9e15;
    const bool whole = number == std::floor(number) && std::abs(number) < largest_exact;
    return whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

Json value_to_json(const Field& field, const Value& value, const NameBook& names) {
    if (const auto* scalar = std::get_if<Scalar>(&value)) {
        return scalar_to_json(field, *scalar, names);
    }
    if (const auto* scalars = std::get_if<Scalars>(&value)) {
        Json list = Json::array();
        for (const Scalar& scalar : *scalars) {
            list.push_back(scalar_to_json(field, scalar, names));
        }
        return list;
    }
    Json table = Json::object();
    for (const Weight& weight : std::get<Weights>(value)) {
        table[std::string{names.spell(weight.name)}] = float_to_json(weight.weight);
    }
    return table;
}

std::string report_game(const World& world, bool dump, bool details) {
    constexpr std::array outcomes{"playing", "won", "lost"};
    Json report{
        {"mode", world.rules->names.spell(world.setup.mode)},
        {"seed", world.setup.seed},
        {"ticks", world.tick},
        {"wave", world.wave},
        {"score", world.score},
        {"cities", world.entities.count<City>(Without<Inert>{})},
        {"outcome", outcomes[static_cast<std::size_t>(world.outcome)]},
        {"hash", fmt::format("{:016x}", state_hash(world))},
    };
    if (const std::optional<Turns>& turns = world.play_state().turns;
        turns && world.setup.players > 1) {
        report["scores"] = turns->scores;
    }
    const NameBook& names = world.rules->names;
    if (world.mode_part<Daily>() != nullptr) {
        report["date"] = write_date(world.setup.seed);
        report["twists"] = Json::array();
        for (const Twist* twist : twists_of(*world.rules, world.setup.mode, world.setup.seed)) {
            report["twists"].push_back(names.spell(twist->name));
        }
    }
    if (const Battery* battery = battery_of(*world.rules, world.setup)) {
        report["battery"] = names.spell(battery->name);
        if (const Battery* second = second_battery_of(*world.rules, world.setup)) {
            report["second_battery"] = names.spell(second->name);
        }
        report["alert"] = world.setup.alert;
    }
    if (mission_of(world) != nullptr) {
        report["mission"] = names.spell(world.setup.mission);
        report["medal"] = medal_of(world) > 0
                              ? medal_names[static_cast<std::size_t>(medal_of(world)) - 1]
                              : "none";
        const MissionFigures done = achieved(world);
        for (const Field& field : fields_of<MissionFigures>()) {
            report["achieved"][std::string{field.name}] =
                value_to_json(field, field.get(&done), names);
        }
    }
    if (details) {
        add_details(report, world);
    }
    if (dump) {
        add_dump(report, world);
    }
    return report.dump();
}

} // namespace flakfall
