#include "content/reach.hpp"

#include "core/overloaded.hpp"
#include "sim/components/statuses.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/siege/waves.hpp"

#include <algorithm>

namespace flakfall {
namespace {

/// Follows the names in the rules' fields, from a mode and a mission outward.
class ReachFinder {
public:
    ReachFinder(const Rules& rules, const Setup& setup) : rules_(rules), setup_(setup) {}

    Definitions find() {
        if (const ModeRules* mode = find_named(rules_.modes, setup_.mode)) {
            add_mode(*mode);
        }
        add("difficulty", setup_.difficulty);
        add("mission", setup_.mission);
        add("place", setup_.place);
        while (!waiting_.empty()) {
            const Definition next = waiting_.back();
            waiting_.pop_back();
            follow_definition(next);
        }
        return std::move(found_);
    }

private:
    void add(std::string_view table, Name name) {
        // A game has one mode, and only that mode's batteries, whichever others a card names.
        if (name && !table.empty() && table != "mode" && table != "battery" &&
            found_.insert({table, name}).second) {
            waiting_.push_back({table, name});
        }
    }

    template <typename Records>
    void add_table(std::string_view table, const Records& records) {
        found_.insert({table});
        for (const auto& record : records) {
            add(table, record.name);
        }
    }

    void add_mode(const ModeRules& mode) {
        found_.insert({"mode", mode.name});
        follow(mode.director);
        follow(mode.overrides);
        if (mode.director.find<Waves>() != nullptr) {
            follow_attack(mode.attack);
        }
        if (mode.director.find<Mode>()->difficulties) {
            add_table("difficulty", rules_.difficulties);
        }
        if (mode.director.find<Daily>() != nullptr) {
            add_table("twist", rules_.twists);
        }
        if (mode.director.find<Batteries>() != nullptr) {
            add_table("alert", rules_.alerts);
            found_.insert({"battery"});
            for (const Battery* battery : batteries_of(rules_, mode.name)) {
                found_.insert({"battery", battery->name});
                follow(*battery);
            }
        }
        if (mode.director.find<CardOffers>() != nullptr) {
            found_.insert({"upgrade"});
            for (const Card& card : rules_.cards) {
                if (can_be_dealt(rules_, card, mode.name)) {
                    add("upgrade", card.name);
                }
            }
        }
    }

    void follow_attack(const Attack& attack) {
        for (const RosterEntry& entry : attack.roster) {
            add("prefab", entry.name);
        }
        follow(attack);
        follow(attack.for_two);
        follow_each(attack.acts);
        follow_each(attack.pool);
        follow_each(attack.twists);
        follow_each(attack.waves);
        if (attack.endless) {
            follow(*attack.endless);
        }
    }

    void follow_definition(const Definition& definition) {
        const auto follow_in = [&](std::string_view table, const auto& records) {
            const auto* record =
                definition.table == table ? find_named(records, definition.name) : nullptr;
            if (record != nullptr) {
                follow(*record);
            }
            return record;
        };
        follow_in("prefab", rules_.prefabs);
        follow_in("status", rules_.statuses);
        follow_in("power_up", rules_.power_ups);
        follow_in("difficulty", rules_.difficulties);
        follow_in("twist", rules_.twists);
        follow_in("alert", rules_.alerts);
        if (const Formation* formation = follow_in("formation", rules_.formations)) {
            follow_each(formation->squads);
        }
        if (const Place* place = follow_in("place", rules_.places)) {
            follow_each(place->props);
        }
        if (const Mission* mission = follow_in("mission", rules_.missions)) {
            follow_each(mission->sorties);
            if (const Battery* battery = find_named(rules_.batteries, mission->battery)) {
                found_.insert({"battery", battery->name});
                follow(*battery);
            }
        }
        if (const Family* family = follow_in("family", rules_.families)) {
            follow_each(family->bonuses);
        }
        if (const Card* card = follow_in("upgrade", rules_.cards)) {
            for (const Name family : card->families) {
                add("family", family);
            }
        }
    }

    template <typename Record>
    void follow_each(const std::vector<Record>& records) {
        for (const Record& record : records) {
            follow(record);
        }
    }

    template <typename Record>
    void follow(const Record& record) {
        follow_fields(fields_of<Record>(), &record);
        if constexpr (requires { record.overrides; }) {
            follow(record.overrides);
        }
    }

    void follow(const Blueprint& blueprint) {
        for (const Part& part : blueprint.parts) {
            for (const Name entry : part.type->record_names(part.data())) {
                follow_entry(*part.type, entry);
                follow_fields(part.type->fields, part.type->record(part.data(), entry));
            }
        }
    }

    void follow(const Overrides& overrides) {
        for (const Change& change : overrides) {
            follow_entry(*change.type, change.entry);
            const bool is_for_other_modes =
                change.on_mode && std::ranges::count(change.reach, setup_.mode) == 0;
            if (change.field != nullptr && !change.is_look() && !is_for_other_modes) {
                for (const Value& level : change.levels) {
                    follow_value(change.field->accepts.domain, level);
                }
            }
        }
    }

    /// The key of an entry of `statuses` is a status. Other components' keys are only labels.
    void follow_entry(const ComponentType& type, Name entry) {
        if (type.id == type_id<Statuses>) {
            add("status", entry);
        }
    }

    void follow_fields(const Fields& fields, const void* record) {
        for (const Field& field : fields) {
            if (!field.accepts.domain.empty() && field.role != Role::look) {
                follow_value(field.accepts.domain, field.get(record));
            }
        }
    }

    void follow_value(std::string_view table, const Value& value) {
        const auto add_scalar = [&](const Scalar& scalar) {
            if (const auto* name = std::get_if<Name>(&scalar)) {
                add(table, *name);
            }
        };
        std::visit(Overloaded{add_scalar,
                              [&](const Scalars& list) { std::ranges::for_each(list, add_scalar); },
                              [&](const Weights& weights) {
                                  for (const Weight& weight : weights) {
                                      add(table, weight.name);
                                  }
                              }},
                   value);
    }

    const Rules& rules_;
    const Setup& setup_;
    Definitions found_;
    std::vector<Definition> waiting_;
};

} // namespace

Definitions definitions_in_reach(const Rules& rules, const Setup& setup) {
    return ReachFinder{rules, setup}.find();
}

bool can_be_dealt(const Rules& rules, const Card& card, Name mode) {
    const ModeRules* played = find_named(rules.modes, mode);
    if (played == nullptr || played->director.find<CardOffers>() == nullptr || card.weight <= 0 ||
        !card.modes.allows(mode)) {
        return false;
    }
    return card.batteries.empty() ||
           std::ranges::any_of(batteries_of(rules, mode), [&](const Battery* battery) {
               return std::ranges::count(card.batteries, battery->name) > 0;
           });
}

} // namespace flakfall
