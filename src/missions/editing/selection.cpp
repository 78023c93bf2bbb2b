#include "missions/editing/selection.hpp"

#include "sim/actions/land.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace flakfall::missions {
namespace {

using ThingKind = Thing::Kind;

constexpr float furthest_outside = 1000; // How far beyond the field's edges anything can be moved.

Vec2 snapped_point(Vec2 point, float step) {
    return {snapped(point.x, step), snapped(point.y, step)};
}

Vec2 footing_for(const Draft& draft, Vec2 wanted) {
    const auto is_buried = [&](float y) {
        return std::ranges::any_of(draft.place.land, [&](const Land& land) {
            return is_inside(land, {wanted.x, y});
        });
    };
    constexpr float just_above = 0.5F;
    float y = std::min(std::round(wanted.y), draft.ground);
    float top = y;
    while (top > 0 && is_buried(top - just_above)) {
        --top;
    }
    y = top > 0 ? top : y; // Land that reaches the top of the field is a roof.
    while (y < draft.ground && (is_buried(y - just_above) || !is_buried(y + just_above))) {
        ++y;
    }
    return {wanted.x, y};
}

template <typename ChangeSortie, typename ChangePoint>
void change_things(Draft& draft, const Selection& selection, ChangeSortie change_sortie,
                   ChangePoint change_point) {
    const Vec2 margin{furthest_outside, furthest_outside};
    for (const Thing& thing : selection) {
        if (thing.kind == ThingKind::sortie) {
            Sortie& sortie = draft.mission.sorties[thing.index];
            change_sortie(sortie);
            sortie.from = clamp(sortie.from, Vec2{} - margin, draft.field + margin);
        } else if (thing.kind == ThingKind::land) {
            Land& land = draft.place.land[thing.index];
            for (Vec2& point : land.points) {
                point = clamp(change_point(point), Vec2{} - margin, draft.field + margin);
            }
            measure_land(land);
        } else {
            Vec2& at = posts_of(draft, thing.kind)[thing.index].at;
            at = clamp(change_point(at), {}, draft.field);
        }
    }
    if (!selection.empty() && selection.rbegin()->kind != ThingKind::sortie) {
        settle_posts(draft);
    }
}

} // namespace

float snapped(float value, float step) {
    constexpr double hundredths = 100;
    return static_cast<float>(
               std::round(std::round(double{value} / double{step}) * double{step} * hundredths) /
               hundredths) +
           0.0F;
}

std::vector<Post>& posts_of(Draft& draft, Thing::Kind kind) {
    return kind == ThingKind::city ? draft.cities : draft.turrets;
}

const std::vector<Post>& posts_of(const Draft& draft, Thing::Kind kind) {
    return kind == ThingKind::city ? draft.cities : draft.turrets;
}

std::vector<std::size_t> selected(const Selection& selection, Thing::Kind kind) {
    std::vector<std::size_t> indices;
    for (const Thing& thing : selection) {
        if (thing.kind == kind) {
            indices.push_back(thing.index);
        }
    }
    return indices;
}

Selection everything_in(const Draft& draft) {
    Selection all;
    for (const auto& [kind, count] : {std::pair{ThingKind::sortie, draft.mission.sorties.size()},
                                      {ThingKind::land, draft.place.land.size()},
                                      {ThingKind::turret, draft.turrets.size()},
                                      {ThingKind::city, draft.cities.size()}}) {
        for (std::size_t index = 0; index < count; ++index) {
            all.insert({kind, index});
        }
    }
    return all;
}

void settle_posts(Draft& draft) {
    for (std::vector<Post>* posts : {&draft.turrets, &draft.cities}) {
        for (Post& post : *posts) {
            post.at = footing_for(draft, {std::round(post.at.x), post.at.y});
        }
    }
}

void move_things(Draft& draft, const Selection& selection, Vec2 by) {
    change_things(
        draft, selection,
        [&](Sortie& sortie) {
            const bool is_at_a_side = sortie.from.x < 0 || sortie.from.x > draft.field.x;
            sortie.from += is_at_a_side && sortie.from.y >= 0
                               ? Vec2{0, std::max(by.y, -sortie.from.y)}
                               : Vec2{by.x, 0};
            sortie.to =
                std::clamp(sortie.to + by.x, -furthest_outside, draft.field.x + furthest_outside);
        },
        [&](Vec2 point) { return point + by; });
}

void delay_sorties(Draft& draft, const Selection& selection, float seconds) {
    const std::vector<std::size_t> indices = selected(selection, ThingKind::sortie);
    for (const std::size_t index : indices) {
        const float at = draft.mission.sorties[index].at;
        seconds = std::clamp(seconds, -at, std::max(latest_sortie - at, 0.0F));
    }
    for (const std::size_t index : indices) {
        float& at = draft.mission.sorties[index].at;
        at = snapped(at + seconds, 0.01F);
    }
}

void mirror_things(Draft& draft, const Selection& selection) {
    const auto flipped = [&](Vec2 point) {
        return Vec2{snapped(draft.field.x - point.x, 0.01F), point.y};
    };
    change_things(
        draft, selection,
        [&](Sortie& sortie) {
            sortie.from = flipped(sortie.from);
            sortie.to = flipped({sortie.to, 0}).x;
            sortie.from_step.x = 0 - sortie.from_step.x;
            sortie.to_step = 0 - sortie.to_step;
            sortie.entry = sortie.entry == Entry::left    ? Entry::right
                           : sortie.entry == Entry::right ? Entry::left
                                                          : sortie.entry;
        },
        flipped);
}

void snap_things(Draft& draft, const Selection& selection) {
    change_things(
        draft, selection,
        [](Sortie& sortie) {
            sortie.at = snapped(sortie.at, grid_seconds);
            sortie.from = snapped_point(sortie.from, grid_units);
            sortie.to = snapped(sortie.to, grid_units);
        },
        [](Vec2 point) { return snapped_point(point, grid_units); });
}

Selection copy_things(Draft& draft, const Selection& selection, NameBook& names) {
    std::vector<Sortie>& sorties = draft.mission.sorties;
    std::vector<Land>& land = draft.place.land;
    Selection copies;
    for (const Thing& thing : selection) {
        if (thing.kind == ThingKind::sortie && sorties.size() < most_sorties) {
            Sortie copy = sorties[thing.index];
            copy.name = unused_key(sorties, names.spell(copy.prefab), names);
            copies.insert({thing.kind, sorties.size()});
            sorties.push_back(copy);
        } else if (thing.kind == ThingKind::land && land.size() < most_land_shapes) {
            Land copy = land[thing.index];
            copy.name = unused_key(land, "rock", names);
            copies.insert({thing.kind, land.size()});
            land.push_back(copy);
        }
    }
    return copies;
}

void delete_things(Draft& draft, const Selection& selection) {
    for (auto thing = selection.rbegin(); thing != selection.rend(); ++thing) {
        const auto erase_from = [&](auto& list) {
            list.erase(list.begin() + static_cast<std::ptrdiff_t>(thing->index));
        };
        if (thing->kind == ThingKind::sortie) {
            erase_from(draft.mission.sorties);
        } else if (thing->kind == ThingKind::land) {
            erase_from(draft.place.land);
            settle_posts(draft);
        } else if (std::vector<Post>& posts = posts_of(draft, thing->kind); posts.size() > 1) {
            erase_from(posts);
        }
    }
    if (Mission& mission = draft.mission;
        !selected(selection, ThingKind::sortie).empty() &&
        std::ranges::count(mission.sorties, mission.destroy, &Sortie::prefab) == 0) {
        mission.destroy = {};
    }
}

Thing add_post(Draft& draft, Thing::Kind kind) {
    std::vector<float> taken{0, draft.field.x};
    for (const std::vector<Post>* posts : {&draft.turrets, &draft.cities}) {
        std::ranges::transform(*posts, std::back_inserter(taken),
                               [](const Post& post) { return post.at.x; });
    }
    std::ranges::sort(taken);
    std::size_t widest = 1;
    for (std::size_t gap = 2; gap < taken.size(); ++gap) {
        widest = taken[gap] - taken[gap - 1] > taken[widest] - taken[widest - 1] ? gap : widest;
    }
    std::vector<Post>& posts = posts_of(draft, kind);
    posts.push_back({{(taken[widest - 1] + taken[widest]) / 2, draft.ground}});
    settle_posts(draft);
    return {kind, posts.size() - 1};
}

} // namespace flakfall::missions
