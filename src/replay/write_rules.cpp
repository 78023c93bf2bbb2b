#include "replay/write_rules.hpp"

#include "content/value_text.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/sprite.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/waves.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace flakfall {
namespace {

class RulesWriter {
public:
    RulesWriter(const Rules& rules, const Setup& setup) : rules_(rules), setup_(setup) {}

    std::string write() {
        for (const Blueprint& prefab : rules_.prefabs) {
            open("prefab", prefab.name);
            write_parts(prefab);
        }
        for (const Formation& formation : rules_.formations) {
            open("formation", formation.name);
            write_record("", formation);
            write_list("squads.", formation.squads);
        }
        for (const Status& status : rules_.statuses) {
            write_layer("status", status);
        }
        for (const Card& card : rules_.cards) {
            write_layer("upgrade", for_this_mode(card));
            line("levels", card.levels);
        }
        for (const Family& family : rules_.families) {
            write_layer("family", family);
            write_named("bonus", family.bonuses);
        }
        // Sorted by name, because the menu's order is a look and must not affect the text.
        std::vector<Battery> batteries = rules_.batteries;
        std::ranges::sort(batteries, {}, [&](const Battery& one) { return key(one.name); });
        for (const Battery& battery : batteries) {
            if (is_written(battery)) {
                open("battery", battery.name);
                write_fields("", fields_of<Battery>(), &battery, "modes");
                write_changes("", battery.overrides);
            }
        }
        std::vector<Place> places = rules_.places;
        std::ranges::sort(places, {}, [&](const Place& one) { return key(one.name); });
        for (const Place& place : places) {
            write_layer("place", place);
            write_named("land", place.land);
            write_named("props", place.props);
        }
        for (const Alert& alert : rules_.alerts) {
            if (alert.level <= setup_.alert) {
                write_layer("alert", alert);
            }
        }
        for (const PowerUp& power_up : rules_.power_ups) {
            write_layer("power_up", power_up);
        }
        if (const Difficulty* difficulty = find_named(rules_.difficulties, setup_.difficulty)) {
            write_layer("difficulty", *difficulty);
        }
        for (const Twist* twist : twists_of(rules_, setup_.mode, setup_.seed)) {
            write_layer("twist", *twist);
        }
        if (const ModeRules* mode = find_named(rules_.modes, setup_.mode)) {
            write_mode(*mode);
        }
        if (const Mission* mission = find_named(rules_.missions, setup_.mission)) {
            write_mission(*mission);
        }
        return std::move(text_);
    }

private:
    std::string key(Name name) const { return write_key(rules_.names.spell(name)); }

    bool is_written(const Battery& battery) const {
        return battery.modes.allows(setup_.mode) || &battery == battery_of(rules_, setup_);
    }

    /// A card that names no other mode, nor a battery of other modes, as those are not written.
    Card for_this_mode(const Card& card) const {
        Card written = card;
        written.modes = {};
        written.batteries = {};
        for (const Name battery : card.batteries) {
            if (is_written(*find_named(rules_.batteries, battery))) {
                written.batteries.push_back(battery);
            }
        }
        if (!card.modes.allows(setup_.mode) ||
            written.batteries.empty() != card.batteries.empty()) {
            written.weight = 0;
        }
        return written;
    }

    /// A list item's key, padded with zeros because tables are read in the order of their keys.
    static std::string numbered(std::string_view prefix, std::size_t place) {
        return fmt::format("{}{:06}.", prefix, place);
    }

    void open(std::string_view table, Name name) {
        text_ += fmt::format("[{}.{}]\n", table, key(name));
    }

    template <typename Text>
    void line(std::string_view path, const Text& value) {
        text_ += fmt::format("{} = {}\n", path, value);
    }

    /// Writes a record's fields that affect play. Returns whether there were any.
    bool write_fields(const std::string& prefix, const Fields& fields, const void* record,
                      std::string_view except = "") {
        const std::size_t before = text_.size();
        for (const Field& field : fields) {
            const bool is_fix_off =
                field.role == Role::fix && !std::get<bool>(std::get<Scalar>(field.get(record)));
            if ((field.role == Role::setting || field.role == Role::start || is_fix_off) &&
                field.name != except) {
                line(prefix + std::string{field.name},
                     write_value(field, field.get(record), rules_.names));
            }
        }
        return text_.size() > before;
    }

    template <typename Record>
    void write_record(const std::string& prefix, const Record& record) {
        write_fields(prefix, fields_of<Record>(), &record);
        if constexpr (requires { record.overrides; }) {
            write_changes(prefix, record.overrides);
        }
    }

    template <typename Record>
    void write_list(std::string_view prefix, const std::vector<Record>& records) {
        for (std::size_t place = 0; place < records.size(); ++place) {
            write_record(numbered(prefix, place), records[place]);
        }
    }

    template <typename Record>
    void write_named(std::string_view table, const std::vector<Record>& records) {
        for (const Record& record : records) {
            write_record(fmt::format("{}.{}.", table, key(record.name)), record);
        }
    }

    template <typename Record>
    void write_layer(std::string_view table, const Record& record) {
        open(table, record.name);
        write_record("", record);
    }

    void write_parts(const Blueprint& blueprint) {
        for (const Part& part : blueprint.parts) {
            const ComponentType& type = *part.type;
            if (type.only_look) {
                continue;
            }
            const bool sized_by_blast =
                type.id == type_id<Sprite> && blueprint.find<Blast>() != nullptr;
            const std::vector<Name> entries = type.record_names(part.data());
            for (const Name entry : entries) {
                const std::string path =
                    entry ? fmt::format("{}.{}", type.name, key(entry)) : std::string{type.name};
                if (!write_fields(type.id == type_id<Mode> ? "" : path + ".", type.fields,
                                  type.record(part.data(), entry), sized_by_blast ? "size" : "")) {
                    line(path, "{}");
                }
            }
            if (entries.empty()) {
                line(type.name, "{}");
            }
        }
    }

    void write_mode(const ModeRules& mode) {
        open("mode", mode.name);
        write_parts(mode.director);
        write_changes("", mode.overrides);
        if (mode.director.find<Waves>() == nullptr) {
            return;
        }
        const Attack& attack = mode.attack;
        write_fields("waves.", fields_of<Attack>(), &attack,
                     "skip"); // The loader has done the skipping.
        write_list("waves.acts.", attack.acts);
        write_named("waves.roster", attack.roster);
        write_named("waves.pool", attack.pool);
        write_named("waves.twists", attack.twists);
        write_changes("waves.for_two.", attack.for_two);
        for (std::size_t place = 0; place < attack.waves.size(); ++place) {
            write_record(fmt::format("waves.{}.", place + 1), attack.waves[place]);
        }
        if (attack.endless) {
            write_record("waves.endless.", *attack.endless);
        }
    }

    void write_mission(Mission mission) {
        mission.mode = setup_.mode;
        write_layer("mission", mission);
        write_list("sorties.", mission.sorties);
        for (std::size_t medal = 0; medal < medal_names.size(); ++medal) {
            write_record(fmt::format("{}.", medal_names[medal]), mission.medal_targets[medal]);
        }
    }

    void write_changes(const std::string& prefix, const Overrides& overrides) {
        std::size_t written = 0;
        for (Change change : overrides) {
            const bool of_status = change.reach.empty();
            std::erase_if(change.reach,
                          [&](Name name) { return change.on_mode && name != setup_.mode; });
            if (change.is_look() && !change.type->only_look &&
                change.operation == Change::Operation::set) {
                change.operation = Change::Operation::add;
                change.field = nullptr;
            }
            if (!change.is_look() && (of_status || !change.reach.empty())) {
                write_change(numbered(prefix + "changes.", written++), change);
            }
        }
    }

    void write_change(const std::string& prefix, const Change& change) {
        const bool scales = change.operation == Change::Operation::percent;
        std::string path = prefix + (scales ? "percent" : "set");
        if (!change.reach.empty()) {
            path += fmt::format(".{}.{}", change.on_mode ? "mode" : "prefab",
                                key(change.reach.front()));
        }
        path += change.type->id == type_id<Mode> ? "" : fmt::format(".{}", change.type->name);
        path += change.entry ? fmt::format(".{}", key(change.entry)) : "";
        std::vector<std::string> items;
        if (change.field == nullptr) {
            line(path, change.operation == Change::Operation::remove ? "false" : "{}");
        } else {
            for (const Value& level : change.levels) {
                items.push_back(scales
                                    ? fmt::format("{}", std::get<double>(std::get<Scalar>(level)))
                                    : write_value(*change.field, level, rules_.names));
            }
            line(fmt::format("{}.{}", path, change.field->name),
                 fmt::format("[{}]", fmt::join(items, ", ")));
        }
        items.clear();
        for (const Name name : change.reach) {
            items.push_back(write_text(rules_.names.spell(name)));
        }
        if (!items.empty()) {
            line(prefix + "reach", fmt::format("[{}]", fmt::join(items, ", ")));
        }
    }

    const Rules& rules_;
    const Setup& setup_;
    std::string text_;
};

} // namespace

std::string write_rules(const Rules& rules, const Setup& setup) {
    return RulesWriter{rules, setup}.write();
}

} // namespace flakfall
