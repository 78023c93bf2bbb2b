#pragma once

#include "core/field.hpp"

namespace flakfall {

/// Where a threat comes in. `any` leaves that to the wave and the place.
enum class Entry { any, top, side, left, right, sea };

inline Accepts entry_names() {
    return one_of({"any", "top", "side", "left", "right", "sea"});
}

/// How often each way in is used.
struct Entries {
    float top = 0;
    float left = 0;
    float right = 0;
    float sea = 0;
    Vec2 heights{120, 300};

    bool is_given() const { return top + left + right + sea > 0; }
};

/// Appends the fields of the `entries` member of a place or a wave.
template <auto Member>
Fields with_entry_fields(Fields fields) {
    const Accepts weight{"weight", 0, 1000};
    fields.insert(
        fields.end(),
        {setting<Member, &Entries::top>(
             "entries.top", weight,
             "How often falling threats come in at the top, as all do without `entries`. A wave's "
             "`entries` replace its place's."),
         setting<Member, &Entries::left>("entries.left", weight,
                                         "How often falling threats come in at the left side."),
         setting<Member, &Entries::right>(
             "entries.right", weight,
             "How often falling threats come in at the right side. If both sides are given, a "
             "threat takes the one that is further from its target."),
         setting<Member, &Entries::sea>("entries.sea", weight,
                                        "How often falling threats rise from wherever the ground "
                                        "has no land, and then turn on their target."),
         setting<Member, &Entries::heights>("entries.heights", {"units", 0, 10'000},
                                            "The highest and lowest point at which a threat comes "
                                            "in at a side, or turns after rising.")});
    return fields;
}

/// On a threat that flies at its own speed along its line, as one from a side or the sea does.
struct Course {
    Vec2 from{};
    Vec2 target{};
    /// While the threat rises: the y at which it turns on its target. It is harmless until then.
    float turn_height = 0;
    bool is_rising = false;
};

} // namespace flakfall
