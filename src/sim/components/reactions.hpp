#pragma once

#include "sim/components/group.hpp"
#include "sim/components/hitbox.hpp"
#include "sim/events.hpp"
#include "sim/rules/component_type.hpp"

#include <span>

namespace flakfall {

/// What may set off a reaction, in the order of `triggers()`. 0 is nothing.
enum class When {};

struct Trigger {
    std::string_view name;
    EventKind event;
    bool is_its_doing = false; ///< The entity caused the event, which happened to another.

    /// To the attacker, a blow that was withstood is a `hit` like any other.
    bool is_set_off_by(EventKind kind) const {
        return kind == event ||
               (is_its_doing && event == EventKind::damaged && kind == EventKind::withstood);
    }
};

/// Every trigger. The first is `When{1}`.
std::span<const Trigger> triggers();
When when_named(std::string_view name);

enum class Whom { self, other, parent };

/// The two sides of the mode's skyline.
enum class Sky { any, high, low };

/// A trigger, conditions and actions. The help texts in reactions.cpp describe each field.
struct Reaction {
    struct Near {
        float radius = 0;
        Side side = Side::enemy;
        int most = 1000;
        Name prefab{};
    };

    Name name{};
    When when{};
    float every = 0;
    int ticks = 0;

    float chance = 100;
    bool once = false;
    float below = 0;
    int nth = 1;
    int chain = 0;
    bool direct = false;
    Sky sky = Sky::any;
    int player = 0;
    Name with_status{};
    Name other_status{};
    Name other_prefab{};
    int chances = 0; ///< Times that the conditions have held, counted toward `nth`.
    int times = 0;

    Whom whom = Whom::self;
    Near nearest{};

    int damage = 0;
    int heal = 0;
    Vec2 move{};
    Group group{};
    Name status{};
    Name cure{};
    int ammo = 0;
    int scrap = 0;
    float charge = 0;
    bool remove = false;
    Color ray{0, 0, 0, 0};
    Name effect{};
};

struct Reactions {
    SmallList<Reaction, 64> entries;
};

/// On an entity that was removed while it had reactions or statuses. The entity is inert, and is
/// destroyed once the reactions have seen its last events.
struct Departing {
    bool has_had_its_say = false;
};

/// The fields of a reaction that make it do something.
const Fields& reaction_actions();

ComponentType reactions_component();

} // namespace flakfall
