#include "replay/local_looks.hpp"

#include "content/default_titles.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/health.hpp"
#include "sim/components/health_bar.hpp"
#include "sim/components/ray.hpp"
#include "sim/components/sprite.hpp"

namespace flakfall {
namespace {

void copy_looks(const Fields& fields, const void* from, void* to) {
    for (const Field& field : fields) {
        if (field.role == Role::look) {
            field.set(to, field.get(from));
        }
    }
}

/// How well a local mode's looks suit a replay's mode: best by name, and else by the components
/// that their directors share.
int likeness(const Blueprint& bare, const Blueprint& local) {
    int points = 0;
    for (const Part& part : local.parts) {
        const Part* own = bare.find(*part.type);
        points += part.type->only_look ? 0 : own == nullptr ? -1 : 3;
    }
    return bare.name == local.name ? std::numeric_limits<int>::max() : points;
}

void restyle_blueprint(Blueprint& bare, const Blueprint& local) {
    std::erase_if(bare.parts, [](const Part& part) { return part.type->only_look; });
    for (const Part& part : local.parts) {
        if (part.type->only_look) {
            bare.parts.push_back(part);
        } else if (bare.find(*part.type) != nullptr) {
            const ComponentType& type = *part.type;
            for (const Name entry : type.record_names(part.data())) {
                if (void* record = type.record(bare.ensure(type).data(), entry)) {
                    copy_looks(type.fields, type.record(part.data(), entry), record);
                }
            }
        }
    }
}

bool is_boss_of_a_wave(const Rules& rules, Name prefab) {
    const auto sends_it = [&](const Wave& wave) {
        return wave.boss == prefab || std::ranges::count(wave.bosses, prefab) > 0;
    };
    return std::ranges::any_of(rules.modes, [&](const ModeRules& mode) {
        return std::ranges::any_of(mode.attack.waves, sends_it) ||
               (mode.attack.endless && sends_it(*mode.attack.endless));
    });
}

/// Gives a prefab that is not installed the looks that play needs: its health, its ray if it fires
/// one, and its own name if it is a boss. Its sprite has no image, and is drawn as a plain shape.
void give_plain_looks(Blueprint& bare, Rules& rules) {
    if (bare.find<Sprite>() == nullptr) {
        return;
    }
    bare.ensure<Ray>();
    if (bare.find<Health>() == nullptr) {
        return;
    }
    if (is_boss_of_a_wave(rules, bare.name)) {
        bare.ensure<Boss>().title = rules.names.add(default_title(rules.names.spell(bare.name)));
    } else {
        bare.ensure<HealthBar>().hide_when_full = true;
    }
}

void add_look_changes(Overrides& bare, const Overrides& local) {
    std::erase_if(bare, [](const Change& change) { return change.is_look(); });
    for (Change change : local) {
        if (!change.is_look()) {
            continue;
        }
        if (!change.type->only_look && change.operation == Change::Operation::set) {
            change.operation = Change::Operation::restyle;
        }
        bare.push_back(std::move(change));
    }
}

template <typename Record>
void restyle_record(Record& bare, const Record* local) {
    if (local != nullptr) {
        copy_looks(fields_of<Record>(), local, &bare);
        add_look_changes(bare.overrides, local->overrides);
    }
}

template <typename Record>
void restyle_records(std::vector<Record>& bare, const std::vector<Record>& local) {
    for (Record& record : bare) {
        restyle_record(record, find_named(local, record.name));
    }
}

/// Gives a replay's mode the looks of `local`. That may be a different mode, so overrides aimed at
/// `local` are redirected to the replay's mode.
void restyle_mode(ModeRules& bare, ModeRules local) {
    const auto redirect = [&](Overrides& overrides) {
        for (Change& change : overrides) {
            if (change.on_mode) {
                std::ranges::replace(change.reach, local.name, bare.name);
            }
        }
    };
    const bool is_namesake = bare.name == local.name;
    if (is_namesake) {
        bare.poster = local.poster;
    }
    restyle_blueprint(bare.director, local.director);
    redirect(local.overrides);
    add_look_changes(bare.overrides, local.overrides);
    for (Act& act : local.attack.acts) {
        redirect(act.overrides);
    }
    for (Act& act : bare.attack.acts) {
        restyle_record(act, local.attack.act(act.from));
        act.title = is_namesake ? act.title : Name{};
    }
    for (std::vector<Theme>* themes : {&local.attack.pool, &local.attack.twists}) {
        for (Theme& theme : *themes) {
            redirect(theme.overrides);
        }
    }
    restyle_records(bare.attack.pool, local.attack.pool);
    restyle_records(bare.attack.twists, local.attack.twists);
    const auto restyle_wave = [&](Wave& wave, const Wave* model) {
        restyle_record(wave, model);
        // The title of another mode's wave, or of a wave with another boss, would mislead.
        if (!is_namesake || model == nullptr || wave.boss != model->boss) {
            wave.title = {};
        }
    };
    int number = 0;
    for (Wave& wave : bare.attack.waves) {
        restyle_wave(wave, local.attack.wave(++number));
    }
    if (bare.attack.endless && local.attack.endless) {
        restyle_wave(*bare.attack.endless, &*local.attack.endless);
    }
}

void label_card(Card& bare, const Card& local) {
    bare.lines.clear();
    for (CardLine line : local.lines) {
        const Change& shown = local.overrides[line.change];
        const auto same = std::ranges::find_if(bare.overrides, [&](const Change& change) {
            return change.field == shown.field && change.entry == shown.entry &&
                   (change.on_mode || change.path == shown.path);
        });
        if (same != bare.overrides.end()) {
            line.change = static_cast<std::size_t>(same - bare.overrides.begin());
            bare.lines.push_back(line);
        }
    }
}

} // namespace

void add_local_looks(Rules& rules, const Rules& local) {
    for (Blueprint& prefab : rules.prefabs) {
        if (const Blueprint* namesake = find_named(local.prefabs, prefab.name)) {
            restyle_blueprint(prefab, *namesake);
        } else {
            give_plain_looks(prefab, rules);
        }
    }
    for (ModeRules& mode : rules.modes) {
        const auto model = std::ranges::max_element(local.modes, {}, [&](const ModeRules& other) {
            return likeness(mode.director, other.director);
        });
        if (model != local.modes.end()) {
            restyle_mode(mode, *model);
        }
    }
    restyle_records(rules.statuses, local.statuses);
    restyle_records(rules.difficulties, local.difficulties);
    restyle_records(rules.cards, local.cards);
    restyle_records(rules.power_ups, local.power_ups);
    restyle_records(rules.twists, local.twists);
    restyle_records(rules.missions, local.missions);
    restyle_records(rules.batteries, local.batteries);
    restyle_records(rules.alerts, local.alerts);
    for (Place& place : rules.places) {
        const Place* model = find_named(local.places, place.name);
        restyle_record(place, model);
        for (Land& land : place.land) {
            if (const Land* shape =
                    model != nullptr ? find_named(model->land, land.name) : nullptr) {
                copy_looks(fields_of<Land>(), shape, &land);
            }
        }
    }
    for (Family& family : rules.families) {
        if (const Family* model = find_named(local.families, family.name)) {
            copy_looks(fields_of<Family>(), model, &family);
            restyle_records(family.bonuses, model->bonuses);
        }
    }
    for (Card& card : rules.cards) {
        if (const Card* model = find_named(local.cards, card.name)) {
            label_card(card, *model);
        }
    }
    rules.default_titles.insert(local.default_titles.begin(), local.default_titles.end());
    add_default_titles(rules);
}

std::shared_ptr<const Rules> apply_local_looks(Rules bare, const Rules& local) {
    bare.names.add_all(local.names);
    add_local_looks(bare, local);
    return std::make_shared<Rules>(std::move(bare));
}

} // namespace flakfall
