#include "play/match.hpp"
#include "replay/read_rules.hpp"
#include "replay/write_rules.hpp"
#include "support/drawing.hpp"
#include "support/loading.hpp"
using namespace flakfall;

namespace {

/// Calls `visit(field, record, owner)` for every number that the data can give. The owner is a
/// prefab, a mode or a mission, if any.
template <typename Visit>
void for_each_number(Rules& rules, Visit visit) {
    const auto visit_fields = [&](const Fields& fields, void* record, Name owner) {
        for (const Field& field : fields) {
            if (field.role != Role::state && field.accepts.most > field.accepts.least) {
                visit(field, record, owner);
            }
        }
    };
    const auto visit_all = [&](auto& records, Name owner = {}) {
        for (auto& record : records) {
            visit_fields(fields_of<std::remove_reference_t<decltype(record)>>(), &record, owner);
        }
    };
    const auto visit_parts = [&](Blueprint& blueprint) {
        for (Part& part : blueprint.parts) {
            for (const Name entry : part.type->record_names(part.data())) {
                visit_fields(part.type->fields, part.type->record(part.data(), entry),
                             blueprint.name);
            }
        }
    };
    std::ranges::for_each(rules.prefabs, visit_parts);
    for (ModeRules& mode : rules.modes) {
        visit_parts(mode.director);
        visit_all(mode.attack.waves);
        visit_all(mode.attack.roster);
        visit_all(mode.attack.acts);
        visit_fields(fields_of<Attack>(), &mode.attack, {});
    }
    for (Formation& formation : rules.formations) {
        visit_all(formation.squads);
    }
    visit_all(rules.statuses);
    visit_all(rules.cards);
    visit_all(rules.power_ups);
    for (Mission& mission : rules.missions) {
        visit_fields(fields_of<Mission>(), &mission, mission.name);
        visit_all(mission.sorties, mission.name);
        visit_all(mission.medal_targets, mission.name);
    }
}

Value at_its_end(const Field& field, Value value, bool high) {
    const double end = high ? field.accepts.most : field.accepts.least;
    const Scalar scalar = field.kind == ValueKind::vector
                              ? Scalar{Vec2{1, 1} * static_cast<float>(end)}
                              : Scalar{end};
    if (auto* weights = std::get_if<Weights>(&value)) {
        for (Weight& weight : *weights) {
            weight.weight = static_cast<float>(end);
        }
        return value;
    }
    return field.is_list() ? Value{Scalars(field.most_items, scalar)} : Value{scalar};
}

/// Sets each of these fields to one end wherever it occurs, and plays what has it. False if the
/// rules are refused.
bool play_at_extremes(const std::map<const Field*, bool>& ends) {
    static const auto stock =
        load({every_part}, {"mode.siege.most_entities=600", "mode.classic.most_entities=600",
                            "mode.stress.most_entities=600", "mode.stress.missiles=200",
                            "mode.siege.waves.opening=0", "mode.classic.rounds.siren=0"})
            .content;
    const auto rules = std::make_shared<Rules>(*stock->rules);
    std::vector<Name> owners;
    for_each_number(*rules, [&](const Field& field, void* record, Name owner) {
        if (const auto end = ends.find(&field); end != ends.end()) {
            field.set(record, at_its_end(field, field.get(record), end->second));
            owners.push_back(owner);
        }
    });
    const auto content = std::make_shared<Content>(*stock);
    content->rules = rules;
    const auto owns = [&](std::string_view name) {
        return std::ranges::count(owners, Name{name}) > 0;
    };
    const Name mode{owns("siege")                                           ? "siege"
                    : owns("stress")                                        ? "stress"
                    : owns("daily")                                         ? "daily"
                    : owns("classic") || owns("icbm") || owns("smart_bomb") ? "classic"
                                                                            : "siege"};
    const Setup setup = owns("field_medic")
                            ? Setup{.mode = Name{"mission"}, .mission = Name{"field_medic"}}
                            : Setup{.mode = mode, .wave = 7};

    const std::string text = write_rules(*rules, setup);
    Problems problems;
    const auto read_back = read_rules(std::make_shared<Source>(Source{"rules", text}), problems);
    if (!read_back) {
        return false;
    }
    CHECK((write_rules(*read_back->rules, setup) == text));

    play::Match match{content, setup, find_named(content->bots, Name{"expert"})};
    owners.erase(std::unique(owners.begin(), owners.end()), owners.end());
    for (std::size_t place = 0; place < owners.size(); place += 1 + owners.size() / 6) {
        match.command(SpawnCommand{owners[place], match.world().mode().field / 3});
    }
    EvenLetters letters;
    // A world may be allowed to be large, and then has fewer ticks.
    for (std::size_t work = 0; work < 30'000 && !match.world().runaway;
         work += 70 + match.world().entities.size()) {
        match.tick();
        if (match.world().tick % 40 == 1) {
            Frame frame;
            match.draw({.hud = view::HudNotes{}, .banners = true}, letters, frame);
        }
    }
    CHECK(all_is_finite(match.world()));
    return true;
}

std::vector<const Field*> every_number() {
    Rules rules = *load({every_part}).content->rules;
    std::vector<const Field*> fields;
    for_each_number(rules, [&](const Field& field, void*, Name) {
        if (std::ranges::count(fields, &field) == 0) {
            fields.push_back(&field);
        }
    });
    return fields;
}

} // namespace

TEST_CASE("rules with any one field at either end of its range play, and read back equal" *
          doctest::test_suite("slow")) {
    const std::vector<const Field*> fields = every_number();
    std::size_t refused = 0;
    for (const Field* field : fields) {
        for (const bool high : {false, true}) {
            INFO(std::string{field->name},
                 high ? " at its most: " : " at its least: ", std::string{field->help});
            refused += play_at_extremes({{field, high}}) ? 0 : 1;
        }
    }
    CHECK(fields.size() > 150);
    CHECK(refused < 5);
}

TEST_CASE("so do rules with many fields at their ends at once") {
    const std::vector<const Field*> fields = every_number();
    int played = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        std::map<const Field*, bool> ends;
        repeat(25, [&] {
            const bool high = random.chance(0.5F);
            ends[fields[random.below(fields.size())]] = high;
        });
        played += play_at_extremes(ends) ? 1 : 0;
    }
    CHECK(played > 25);
}
