#include "content/read/warnings/checks.hpp"
#include "sim/components/animations.hpp"
#include "sim/components/controllers.hpp"
#include "sim/components/reactions.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
}

std::string_view trigger_name(When when) {
    return when == When{} ? "" : triggers()[static_cast<std::size_t>(when) - 1].name;
}

/// A reaction with all that overrides add to it. Empty if two of its lines disagree on a name or a
/// choice, or a status changes it, as no single verdict then holds.
std::optional<Reaction> fullest_reaction(const Outlook& holder, Name name) {
    const ComponentType& on = component_type<Reactions>();
    const Reaction blank{.name = name};
    const auto* own = static_cast<const Reaction*>(holder.own_record(on, name));
    Reaction reaction = own != nullptr ? *own : blank;
    for (const LayeredChange& one : holder.changes) {
        const Change& change = *one.change;
        if (change.type != &on || change.entry != name || change.field == nullptr ||
            change.operation != Change::Operation::set) {
            continue;
        }
        const Field& field = *change.field;
        for (const Value& level : change.levels) {
            const Value before = field.get(&reaction);
            const bool is_word = field.kind == ValueKind::name || field.kind == ValueKind::choice;
            // A condition that an override adds is not there in every game.
            const bool is_condition =
                is_one_of(field.name, {"below", "chain", "with_status", "other_status",
                                       "other_prefab", "whom"});
            const bool is_unset = before == field.get(&blank) && !(is_condition && own != nullptr);
            if (one.is_of_status || (before != level && !is_unset &&
                                     (is_word || is_condition || level == field.get(&blank)))) {
                return std::nullopt;
            }
            field.set(&reaction, level);
        }
    }
    return reaction;
}

/// Whether damage can be the doing of an entity of this prefab.
bool may_do_harm(const Audit& audit, const Outlook& holder) {
    const auto acts_on_others = [&](Name name) {
        const std::optional<Reaction> reaction = fullest_reaction(holder, name);
        return !reaction || reaction->damage > 0 || reaction->group.prefab || reaction->status;
    };
    // What a fired shot bursts into is the doing of its gun.
    const std::set<std::string_view> makers = audit.outlooks.makers_of(holder.own->name);
    const bool is_only_fired =
        !makers.empty() && std::ranges::all_of(makers, [](std::string_view maker) {
            return is_one_of(maker, {"turret", "gunner"});
        });
    return holder.may_have_any(
               {"blast", "pulse", "pierce", "beam", "arc", "warhead", "turret", "controllers"}) ||
           (!is_only_fired && holder.may_have_any({"flight", "fuse", "stepping"})) ||
           std::ranges::any_of(holder.entries_of(component_type<Reactions>()), acts_on_others) ||
           (!is_only_fired && holder.may_have_any({"health"}) && holder.may_have_any({"hitbox"}));
}

bool may_have_controller(const Outlook& holder, std::initializer_list<std::string_view> keys) {
    return std::ranges::any_of(keys, [&](std::string_view key) {
        return holder.may_have(component_type<Controllers>(), Name{key});
    });
}

/// What a prefab lacks for an event to happen to it; empty if it lacks nothing.
std::string_view lack_for(const Audit& audit, const Outlook& holder, std::string_view event) {
    const auto unless = [](bool has_it, std::string_view lack) { return has_it ? "" : lack; };
    if (is_one_of(event, {"damaged", "died", "healed", "revived"})) {
        return unless(holder.may_have_any({"health"}), "health");
    }
    if (is_one_of(event, {"hit", "killed"})) {
        return unless(may_do_harm(audit, holder), "weapon of its own, such as blast or pierce");
    }
    if (event == "fired") {
        return unless(holder.may_have_any({"turret", "barrel", "controllers"}),
                      "turret or controller");
    }
    if (event == "arrived") {
        return unless(holder.may_have_any({"flight", "beam", "fuse", "pierce", "stepping"}),
                      "flight, beam or fuse");
    }
    if (event == "charging") {
        return unless(may_have_controller(holder, {"beam", "dive", "drop"}),
                      "beam, dive or drop controller");
    }
    return event == "phase_began"
               ? unless(may_have_controller(holder, {"phases"}), "phases controller")
           : event == "landed"     ? unless(holder.may_have_any({"warhead"}), "warhead")
           : event == "deflected"  ? unless(holder.may_have_any({"guard"}), "guard")
           : event == "overheated" ? unless(holder.may_have_any({"heat"}), "heat")
                                   : "";
}

std::optional<Finding> check_event(const Audit& audit, const Outlook& holder,
                                   std::string_view event) {
    const std::string_view lack = holder.is_mode ? "" : lack_for(audit, holder, event);
    if (lack.empty()) {
        return std::nullopt;
    }
    return Finding{fmt::format("waits for \"{}\", which never comes: {} has no {}", event,
                               audit.path_of(holder), lack),
                   "Give the prefab what it lacks, or choose another event.", "when"};
}

/// Checks one reaction of one prefab or mode.
class ReactionCheck {
public:
    ReactionCheck(const Audit& audit, const Outlook& holder, const Reaction& reaction)
        : audit_(audit), holder_(holder), reaction_(reaction), event_(trigger_name(reaction.when)) {
    }

    std::optional<Finding> find() const {
        if (event_.empty() && reaction_.every == 0) {
            return std::nullopt; // The reaction was switched off on purpose.
        }
        for (const auto check : {&ReactionCheck::of_trigger, &ReactionCheck::of_other_party,
                                 &ReactionCheck::of_conditions, &ReactionCheck::of_whom}) {
            if (std::optional<Finding> finding = (this->*check)()) {
                return finding;
            }
        }
        return std::nullopt;
    }

private:
    bool is_about_damage() const {
        return is_one_of(event_, {"damaged", "died", "healed", "hit", "killed", "deflected"});
    }

    bool has_other_party() const {
        const bool is_for_all =
            event_.empty() || is_one_of(event_, {"wave_began", "wave_cleared", "upgraded",
                                                 "power_up_began", "refilled", "special"});
        return holder_.is_mode ? !is_for_all : is_about_damage() || event_ == "touched";
    }

    std::string trigger() const {
        return event_.empty() ? "a period given by every" : fmt::format("the event \"{}\"", event_);
    }

    std::optional<Finding> of_trigger() const {
        return reaction_.every > 0 ? std::nullopt : check_event(audit_, holder_, event_);
    }

    std::optional<Finding> of_other_party() const {
        const std::string_view key = reaction_.other_prefab ? "other_prefab" : "other_status";
        if ((reaction_.other_prefab || reaction_.other_status) && !has_other_party()) {
            return Finding{
                fmt::format("never runs: {} tests the other party, and {} has none", key,
                            trigger()),
                reaction_.other_prefab && reaction_.nearest.radius > 0
                    ? "To limit whom near finds, write near.prefab in place of other_prefab."
                    : "Remove the key, or choose an event with another party, such as \"damaged\".",
                key};
        }
        const Outlook* other = audit_.outlooks.of_prefab(reaction_.other_prefab);
        const std::string_view need = event_ == "killed" ? "health" : "hitbox";
        if (other != nullptr && !holder_.is_mode &&
            is_one_of(event_, {"touched", "hit", "killed"}) &&
            !other->may_have_any({need, event_ == "hit" ? "health" : need})) {
            return Finding{fmt::format("never runs: {} has no {}, and so is never {}",
                                       audit_.path_of(*other), need, event_),
                           "Give that prefab what it lacks, or name another.", key};
        }
        return std::nullopt;
    }

    std::optional<Finding> of_conditions() const {
        if (reaction_.below > 0 && !holder_.may_have_any({"health"})) {
            return Finding{fmt::format("never runs: below tests the health of {}, which has none",
                                       audit_.path_of(holder_)),
                           "Remove below, or put the reaction on a prefab with health.", "below"};
        }
        if (reaction_.below > 0 && reaction_.below < 1) {
            return Finding{fmt::format("runs only below {:g}% of full health: in a reaction, below "
                                       "is a percentage and not a share",
                                       reaction_.below),
                           fmt::format("For {0:g}%, write below = {0:g}.", reaction_.below * 100),
                           "below"};
        }
        if (reaction_.chain > 0 && !is_about_damage()) {
            return Finding{
                fmt::format("never runs: chain tests damage, and {} has none", trigger()),
                "Remove chain, or choose an event such as \"died\".", "chain"};
        }
        if (reaction_.with_status && holder_.is_mode) {
            return Finding{"never runs: with_status tests the mode, which never has a status",
                           "To test the entity that the event is about, write other_status.",
                           "with_status"};
        }
        for (const auto& [key, status] : {std::pair{"with_status", reaction_.with_status},
                                          std::pair{"other_status", reaction_.other_status}}) {
            if (status && !audit_.outlooks.is_given(status)) {
                return Finding{fmt::format("never runs: nothing gives the status \"{}\"",
                                           excerpt(audit_.spell(status))),
                               "Give it with a reaction's status, or under a prefab's statuses.",
                               key};
            }
        }
        return std::nullopt;
    }

    std::optional<Finding> of_whom() const {
        const Reaction& does = reaction_;
        // These actions need only a point, which every event has.
        if (does.nearest.radius > 0 || does.group.prefab || does.ammo > 0 || does.scrap > 0 ||
            does.charge > 0 || does.ray.alpha > 0 || does.effect) {
            return std::nullopt;
        }
        const std::string self = audit_.path_of(holder_);
        const std::set<std::string_view> makers = audit_.outlooks.makers_of(holder_.own->name);
        if (does.whom == Whom::other && !has_other_party()) {
            return Finding{fmt::format("affects nothing: {} has no other party", trigger()),
                           "Remove whom, or find others with near = { radius = 150 }.", "whom"};
        }
        if (does.whom == Whom::parent &&
            (holder_.is_mode || (!makers.contains("children") && !makers.contains("phases")))) {
            return Finding{fmt::format("affects nothing: {} never has a parent", self),
                           "Remove whom, or list the prefab under another's children.", "whom"};
        }
        const bool only_health = does.move == Vec2{} && !does.status && !does.cure && !does.remove;
        if (does.whom == Whom::self &&
            (holder_.is_mode || (only_health && (does.damage > 0 || does.heal > 0) &&
                                 !holder_.may_have_any({"health"})))) {
            return Finding{
                fmt::format("affects nothing: it acts on {} itself, which has no {}", self,
                            holder_.is_mode ? "body" : "health"),
                "Say whom it affects, with whom = \"other\" or near = { radius = 150 }."};
        }
        return std::nullopt;
    }

    const Audit& audit_;
    const Outlook& holder_;
    const Reaction& reaction_;
    std::string_view event_;
};

} // namespace

void warn_of_idle_reactions(Audit& audit) {
    const ComponentType& on = component_type<Reactions>();
    const ComponentType& animations = component_type<Animations>();
    Verdicts verdicts{audit};
    for (const Outlook& holder : audit.outlooks.all()) {
        for (const Name name : holder.entries_of(on)) {
            const std::optional<Reaction> reaction = fullest_reaction(holder, name);
            verdicts.record(holder, on, name,
                            reaction ? ReactionCheck{audit, holder, *reaction}.find()
                                     : std::nullopt);
        }
        for (const Name event : holder.entries_of(animations)) {
            verdicts.record(holder, animations, event,
                            check_event(audit, holder, audit.spell(event)));
        }
    }
    verdicts.warn();
}

} // namespace flakfall
