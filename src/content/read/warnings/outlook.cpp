#include "content/read/warnings/outlook.hpp"

#include "sim/components/reactions.hpp"
#include "sim/components/statuses.hpp"

#include <algorithm>
#include <utility>

namespace flakfall {
namespace {

/// Whether a field names a prefab in order to make it. A reaction's filters only look for theirs.
bool makes_a_prefab(const Field& field) {
    return field.accepts.domain == "prefab" && field.name != "other_prefab" &&
           field.name != "near.prefab";
}

template <typename Visit>
void for_each_name_in(const Value& value, Visit visit) {
    if (const auto* one = std::get_if<Scalar>(&value)) {
        visit(std::get<Name>(*one));
    } else if (const auto* list = std::get_if<Scalars>(&value)) {
        for (const Scalar& item : *list) {
            visit(std::get<Name>(item));
        }
    } else {
        for (const Weight& weight : std::get<Weights>(value)) {
            visit(weight.name);
        }
    }
}

/// A status that an entity has from the start, or that one of its reactions gives.
struct Giving {
    Name status{};
    bool reaches_others = false;
    const Overrides* layer = nullptr; ///< The layer that makes the reaction give it, if any.
};

bool may_reach_others(const Outlook& giver, Name reaction) {
    const ComponentType& on = component_type<Reactions>();
    const auto* own = static_cast<const Reaction*>(giver.own_record(on, reaction));
    return (own != nullptr && (own->whom != Whom::self || own->nearest.radius > 0)) ||
           std::ranges::any_of(giver.changes, [&](const LayeredChange& one) {
               const Field* field = one.change->field;
               return one.change->entry == reaction && field != nullptr &&
                      (field->name == "whom" || field->name == "near.radius");
           });
}

std::vector<Giving> givings_of(const Outlook& giver) {
    std::vector<Giving> givings;
    for (const Name status : giver.entries_of(component_type<Statuses>())) {
        givings.push_back({status});
    }
    if (const auto* reactions = giver.own->find<Reactions>()) {
        for (const Reaction& reaction : reactions->entries) {
            givings.push_back({reaction.status, may_reach_others(giver, reaction.name)});
        }
    }
    for (const LayeredChange& one : giver.changes) {
        const Change& change = *one.change;
        if (change.type->id == type_id<Reactions> && change.field != nullptr &&
            change.field->name == "status") {
            for (const Value& level : change.levels) {
                givings.push_back({std::get<Name>(std::get<Scalar>(level)),
                                   may_reach_others(giver, change.entry), one.layer});
            }
        }
    }
    return givings;
}

} // namespace

const void* Outlook::own_record(const ComponentType& type, Name entry) const {
    const Part* part = own->find(type);
    return part == nullptr ? nullptr : entry ? type.record(part->data(), entry) : part->data();
}

bool Outlook::may_have(const ComponentType& type, Name entry) const {
    return own_record(type, entry) != nullptr ||
           std::ranges::any_of(changes, [&](const LayeredChange& one) {
               return one.change->type == &type && adds_its_part(*one.change) &&
                      (!entry || one.change->entry == entry);
           });
}

bool Outlook::may_have_any(std::initializer_list<std::string_view> components) const {
    return std::ranges::any_of(
        components, [&](std::string_view name) { return may_have(*find_component_type(name)); });
}

std::vector<Name> Outlook::entries_of(const ComponentType& type) const {
    const Part* part = own->find(type);
    std::vector<Name> names =
        part != nullptr ? type.record_names(part->data()) : std::vector<Name>{};
    for (const LayeredChange& one : changes) {
        const Change& change = *one.change;
        if (change.type == &type && change.entry && adds_its_part(change) && !one.is_of_status &&
            std::ranges::count(names, change.entry) == 0) {
            names.push_back(change.entry);
        }
    }
    return names;
}

bool Outlook::is_changed(const ComponentType& type, std::string_view field) const {
    return std::ranges::any_of(changes, [&](const LayeredChange& one) {
        return one.change->type == &type && one.change->field != nullptr &&
               one.change->field->name == field;
    });
}

std::vector<Making> makings_of(const Outlook& outlook) {
    std::vector<Making> makings;
    const auto add = [&](const Value& value, const ComponentType* type, const Overrides* layer) {
        for_each_name_in(value, [&](Name prefab) {
            if (prefab) {
                makings.push_back({prefab, type, layer});
            }
        });
    };
    for (const Part& part : outlook.own->parts) {
        for (const Field& field : part.type->fields) {
            if (!makes_a_prefab(field)) {
                continue;
            }
            for (const Name entry : part.type->record_names(part.data())) {
                add(field.get(part.type->record(part.data(), entry)), part.type, nullptr);
            }
        }
    }
    for (const LayeredChange& one : outlook.changes) {
        if (one.change->field != nullptr && makes_a_prefab(*one.change->field)) {
            for (const Value& level : one.change->levels) {
                add(level, one.change->type, one.layer);
            }
        }
    }
    return makings;
}

std::vector<Name> statuses_from(const Outlook& giver, const std::set<const Overrides*>& excluded) {
    std::vector<Name> statuses;
    for (const Giving& giving : givings_of(giver)) {
        if (giving.status && !excluded.contains(giving.layer)) {
            statuses.push_back(giving.status);
        }
    }
    return statuses;
}

Outlooks::Outlooks(const Rules& rules, std::span<const Overrides* const> layers,
                   std::span<const Name> given_to_any) {
    const auto add = [&](const Blueprint& blueprint, bool is_mode) {
        index_[{is_mode, blueprint.name}] = all_.size();
        all_.push_back({&blueprint, is_mode});
    };
    for (const Blueprint& prefab : rules.prefabs) {
        add(prefab, false);
    }
    for (const ModeRules& mode : rules.modes) {
        add(mode.director, true);
    }
    for (const Overrides* layer : layers) {
        for (const Change& change : *layer) {
            for (const Name name : change.reach) {
                if (const auto found = index_.find({change.on_mode, name}); found != index_.end()) {
                    all_[found->second].changes.push_back({&change, layer});
                }
            }
        }
    }
    spread_statuses(rules, given_to_any);
    for (const Outlook& outlook : all_) {
        for (const Making& making : makings_of(outlook)) {
            makers_[making.prefab].insert(making.type->name);
        }
    }
}

/// Adds each status's overrides to the prefabs that can get it. A status can add a reaction that
/// gives another, so this goes on until nothing is added.
void Outlooks::spread_statuses(const Rules& rules, std::span<const Name> given_to_any) {
    std::set<std::pair<const Outlook*, Name>> held;
    std::set<Name> everywhere;
    const auto give = [&](Outlook& holder, const Status& status) {
        if (!holder.is_mode && held.emplace(&holder, status.name).second) {
            for (const Change& change : status.overrides) {
                holder.changes.push_back({&change, &status.overrides, true});
            }
        }
    };
    const auto spread = [&](Outlook& giver, const Giving& giving) {
        const Status* status = giving.status ? find_named(rules.statuses, giving.status) : nullptr;
        if (status == nullptr) {
            return;
        }
        given_.insert(status->name);
        give(giver, *status);
        if (giving.reaches_others && everywhere.insert(status->name).second) {
            for (Outlook& holder : all_) {
                give(holder, *status);
            }
        }
    };
    for (const Name status : given_to_any) {
        spread(all_.back(), {status, true});
    }
    std::size_t known = 0;
    do {
        known = held.size();
        for (Outlook& giver : all_) {
            for (const Giving& giving : givings_of(giver)) {
                spread(giver, giving);
            }
        }
    } while (held.size() > known);
}

const Outlook* Outlooks::of_prefab(Name name) const {
    const auto found = index_.find({false, name});
    return found != index_.end() ? &all_[found->second] : nullptr;
}

const Outlook* Outlooks::of_mode(Name name) const {
    const auto found = index_.find({true, name});
    return found != index_.end() ? &all_[found->second] : nullptr;
}

std::set<std::string_view> Outlooks::makers_of(Name prefab) const {
    const auto found = makers_.find(prefab);
    return found != makers_.end() ? found->second : std::set<std::string_view>{};
}

} // namespace flakfall
