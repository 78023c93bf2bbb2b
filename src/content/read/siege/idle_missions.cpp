#include "content/read/siege/checks.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/health.hpp"
#include "sim/components/threat.hpp"
#include "sim/components/warhead.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace flakfall {
namespace {

/// A sortie whose line makes it this many times as fast as its `gravity.speed` gets a warning.
constexpr float suspect_speedup = 4;

/// Checks one mission. Its counts are upper bounds, and empty where the data gives none.
class MissionCheck {
public:
    MissionCheck(Audit& audit, const Mission& mission, const ModeRules& mode)
        : audit_(audit), mission_(mission), mode_(mode),
          director_(*audit.outlooks.of_mode(mode.name)),
          node_(*audit.node_of("mission", mission.name)) {
        find_layers_out_of_play();
        const std::optional<Mode> keys = mode_keys("place");
        place_ =
            find_named(audit.rules.places, mission.place || !keys ? mission.place : keys->place);
        for (const Place& other : audit.rules.places) {
            if (&other != place_) {
                out_of_play_.insert(&other.overrides);
            }
        }
        if (const std::optional<Mode> certain = mode_keys("ground")) {
            ground_ = certain->ground;
        }
    }

    void warn() {
        check_objective("destroy", mission_.destroy, "can never be won");
        check_objective("protect", mission_.protect, "protects nothing");
        check_count("cities", "city", most_sites(true), &MissionFigures::cities, "can stand");
        check_count("turrets", "turret", most_sites(false), &MissionFigures::turrets, "can stand");
        check_count("kills", "score", count_sent("score"), &MissionFigures::kills, "can be made");
        const Node* sorties = node_.find("sorties");
        const Words keys = sorties != nullptr ? sorties->keys() : Words{};
        for (std::size_t index = 0; index < mission_.sorties.size(); ++index) {
            if (const std::optional<Finding> finding = check_sortie(mission_.sorties[index])) {
                audit_.warn(sorties->find(keys[index]), *finding);
            }
        }
    }

private:
    /// A mission ends before any card is offered, so only its own cards apply. Statuses are out of
    /// play until something is found that gives them.
    void find_layers_out_of_play() {
        for (const Card& card : audit_.rules.cards) {
            if (find_named(mission_.cards, card.name) == nullptr) {
                out_of_play_.insert(&card.overrides);
            }
        }
        for (const Family& family : audit_.rules.families) {
            for (const FamilyBonus& bonus : family.bonuses) {
                if (bonus.cards > std::ssize(mission_.cards)) {
                    out_of_play_.insert(&bonus.overrides);
                }
            }
        }
        for (const Status& status : audit_.rules.statuses) {
            if (!mission_.sorties.empty() ||
                find_named(mode_.attack.elite, status.name) == nullptr) {
                out_of_play_.insert(&status.overrides);
            }
        }
        for (const Mission& other : audit_.rules.missions) {
            if (&other != &mission_) {
                out_of_play_.insert(&other.overrides);
            }
        }
    }

    void gather_cast() {
        std::vector<Name> unread;
        const auto add_made_by = [&](const Outlook& maker) {
            for (const Making& making : makings_of(maker)) {
                if (!out_of_play_.contains(making.layer)) {
                    unread.push_back(making.prefab);
                    if (making.type->id != type_id<Mode>) {
                        uncounted_.insert(making.prefab);
                    }
                }
            }
        };
        if (mission_.sorties.empty()) {
            unread = sent_by(mode_.attack, audit_.rules.formations);
        }
        if (place_ != nullptr) {
            std::ranges::transform(place_->props, std::back_inserter(unread), &PlaceProp::prefab);
        }
        if (place_ != nullptr && mission_.sorties.empty()) {
            std::ranges::transform(place_->threats, std::back_inserter(unread), &Weight::name);
        }
        uncounted_.insert(unread.begin(), unread.end());
        std::ranges::transform(mission_.sorties, std::back_inserter(unread), &Sortie::prefab);
        add_made_by(director_);
        for (std::set<Name> seen; !unread.empty();) {
            const Name name = unread.back();
            unread.pop_back();
            const Outlook* prefab = audit_.outlooks.of_prefab(name);
            if (prefab == nullptr || !seen.insert(name).second) {
                continue;
            }
            cast_.insert(name);
            add_made_by(*prefab);
            if (prefab->may_have_any({"prize"})) {
                for (const PowerUp& power_up : audit_.rules.power_ups) {
                    unread.push_back(power_up.gift.spawn);
                    uncounted_.insert(power_up.gift.spawn);
                }
            }
        }
    }

    /// Returns whether the mode or the cast gives a status that was out of play.
    bool bring_statuses_into_play() {
        std::vector<Name> given = statuses_from(director_, out_of_play_);
        for (const Name name : cast_) {
            std::ranges::copy(statuses_from(*audit_.outlooks.of_prefab(name), out_of_play_),
                              std::back_inserter(given));
        }
        const std::size_t before = out_of_play_.size();
        for (const Name name : given) {
            out_of_play_.erase(&find_named(audit_.rules.statuses, name)->overrides);
        }
        return out_of_play_.size() < before;
    }

    /// Working out the cast is slow, so it is put off until a warning depends on it.
    void ensure_cast() {
        if (!std::exchange(has_cast_, true)) {
            do {
                gather_cast();
            } while (bring_statuses_into_play());
        }
    }

    bool any_uncounted_has(std::string_view component) {
        ensure_cast();
        return std::ranges::any_of(uncounted_, [&](Name name) {
            const Outlook* prefab = audit_.outlooks.of_prefab(name);
            return prefab != nullptr && prefab->may_have_any({component});
        });
    }

    /// The mode's keys in this mission, unless a layer that may or may not apply changes `field`.
    std::optional<Mode> mode_keys(std::string_view field) const {
        const bool is_uncertain =
            std::ranges::any_of(director_.changes, [&](const LayeredChange& one) {
                return one.change->type->id == type_id<Mode> && one.change->field->name == field &&
                       !out_of_play_.contains(one.layer) && one.layer != &mission_.overrides &&
                       one.layer != &mode_.overrides;
            });
        Blueprints blueprints{mode_.director, {}};
        apply(mode_.overrides, 1, blueprints);
        apply(mission_.overrides, 1, blueprints);
        return is_uncertain ? std::nullopt : std::optional{*blueprints.mode.find<Mode>()};
    }

    /// The attackers of the sorties that have a component. Empty if their number can vary.
    std::optional<std::int64_t> count_sent(std::string_view component) const {
        std::int64_t sent = 0;
        for (const Sortie& sortie : mission_.sorties) {
            const Outlook& prefab = *audit_.outlooks.of_prefab(sortie.prefab);
            if (!prefab.may_have_any({component})) {
                continue;
            }
            const auto* threat = prefab.own->find<Threat>();
            const auto* health = prefab.own->find<Health>();
            if (prefab.is_changed(component_type<Threat>(), "pack") ||
                prefab.is_changed(component_type<Health>(), "remains") ||
                (health != nullptr && health->remains)) {
                return std::nullopt;
            }
            sent += std::int64_t{sortie.count} * (threat != nullptr ? threat->pack : 1);
        }
        return sent;
    }

    std::optional<std::int64_t> most_sites(bool of_cities) const {
        const std::optional<Mode> mode = mode_keys("turrets");
        const std::optional<std::int64_t> sent = count_sent(of_cities ? "city" : "turret");
        if (!mode || !sent) {
            return std::nullopt;
        }
        const std::int64_t row = std::max(mode->turrets - (of_cities ? 1 : 0), 0);
        const std::int64_t room =
            place_ == nullptr ? 0 : std::ssize(of_cities ? place_->cities : place_->turrets);
        return *sent + (room > 0 ? std::min(row, room) : row);
    }

    /// `most` holds only if nothing but the row and the sorties makes entities with `component`.
    void check_count(std::string_view key, std::string_view component,
                     std::optional<std::int64_t> most, std::int64_t MissionFigures::*figure,
                     std::string_view verb) {
        for (std::size_t medal = 0; most && medal < medal_names.size(); ++medal) {
            if (const std::int64_t wanted = mission_.medal_targets[medal].*figure;
                wanted > *most && !any_uncounted_has(component)) {
                audit_.warn(
                    node_.find(medal_names[medal]),
                    {fmt::format("can never be earned: it asks for {} {}, and at most {} {}",
                                 wanted, key, *most, verb),
                     fmt::format("Ask for {} or fewer.", *most), key});
            }
        }
        const Node* healths = node_.find(key);
        if (most && healths != nullptr && std::ssize(healths->items) > *most &&
            !any_uncounted_has(component)) {
            audit_.warn(healths, {fmt::format("gives the health of {} {}, and there are only {}",
                                              healths->items.size(), key, *most),
                                  "Shorten the list."});
        }
    }

    void check_objective(std::string_view key, Name name, std::string_view outcome) {
        const Outlook* prefab = audit_.outlooks.of_prefab(name);
        if (prefab == nullptr) {
            return;
        }
        const std::string path = audit_.path_of(*prefab);
        const bool is_sortie = std::ranges::count(mission_.sorties, name, &Sortie::prefab) > 0;
        if (!is_sortie) {
            ensure_cast();
        }
        if (!is_sortie && !cast_.contains(name)) {
            audit_.warn(&node_,
                        {fmt::format("{}: {} is never sent", outcome, path),
                         fmt::format("Add a sortie of it, or name another prefab in {}.", key),
                         key});
        } else if (!prefab->may_have_any({"health"})) {
            audit_.warn(&node_, {fmt::format("{}: {} has no health, and never dies", outcome, path),
                                 "Give the prefab health, or name another.", key});
        }
    }

    std::optional<Finding> check_sortie(const Sortie& sortie) const {
        if (mission_.seconds > 0 && sortie.at >= mission_.seconds) {
            return Finding{
                fmt::format("is never sent: the mission ends after {:g} seconds", mission_.seconds),
                "Make at smaller, or the mission's seconds larger.", "at"};
        }
        const Outlook& prefab = *audit_.outlooks.of_prefab(sortie.prefab);
        const auto* gravity = prefab.own->find<Gravity>();
        if (!ground_ || gravity == nullptr || gravity->speed == 0 || sortie.entry == Entry::sea ||
            prefab.own->find<Warhead>() == nullptr) {
            return std::nullopt;
        }
        for (int member = 0; member < sortie.count; ++member) {
            const auto steps = static_cast<float>(member);
            const Vec2 from = sortie.from + sortie.from_step * steps;
            const Vec2 line = Vec2{sortie.to + sortie.to_step * steps, *ground_} - from;
            if (line.y < 1) {
                return Finding{
                    fmt::format("lands at once: it starts at y = {:g}, and the ground is at {:g}",
                                from.y, *ground_),
                    R"(Start it higher up, with a smaller y, or give it entry = "sea" to rise.)",
                    "from"};
            }
            if (const float speedup = length(line) / line.y;
                speedup > suspect_speedup && sortie.entry <= Entry::top) {
                return Finding{fmt::format("flies at {:.0f} times its speed: gravity.speed is how "
                                           "fast it falls, and its line is shallow",
                                           speedup),
                               R"(Give it entry = "side", to fly along its line at its own speed.)",
                               "from"};
            }
        }
        return std::nullopt;
    }

    Audit& audit_;
    const Mission& mission_;
    const ModeRules& mode_;
    const Outlook& director_;
    const Node& node_;
    const Place* place_ = nullptr;
    std::optional<float> ground_;
    bool has_cast_ = false;
    std::set<const Overrides*> out_of_play_;
    std::set<Name> cast_;      ///< The prefabs that can come into the mission.
    std::set<Name> uncounted_; ///< Those that something besides the row and the sorties can make.
};

} // namespace

void warn_of_idle_missions(Audit& audit) {
    for (const Mission& mission : audit.rules.missions) {
        MissionCheck{audit, mission, *find_named(audit.rules.modes, mission.mode)}.warn();
    }
}

} // namespace flakfall
