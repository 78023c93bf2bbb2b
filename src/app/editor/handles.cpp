#include "app/editor/handles.hpp"

#include "missions/editing/strokes.hpp"
#include "sim/actions/land.hpp"

#include <algorithm>
#include <cmath>

namespace flakfall::app {
namespace {

using missions::Thing;

// In the field's units.
constexpr float handle_reach = 20;
constexpr float post_reach = 40;
constexpr float line_reach = 10;
constexpr float beside_its_twin =
    44; // How far a handle stands from another that has the same place.
constexpr float beyond_the_edge = 18;
constexpr Vec2 above_a_post{0, -28};
constexpr float below_the_ground = 34;

Vec2 in_view(const missions::Draft& draft, Vec2 point) {
    const Vec2 margin{beyond_the_edge, beyond_the_edge};
    return clamp(point, Vec2{} - margin, draft.field + margin);
}

void add_sortie_handles(const EditorState& state, Thing thing, std::vector<Handle>& handles) {
    const missions::Draft& draft = state.draft();
    const Sortie& sortie = draft.mission.sorties[thing.index];
    const auto add_pair = [&](Handle::Kind kind, Vec2 first, Vec2 last, bool is_upright) {
        const Vec2 aside =
            is_upright ? Vec2{0, beside_its_twin}
                       : Vec2{first.x < draft.field.x - 2 * beside_its_twin ? beside_its_twin
                                                                            : -beside_its_twin,
                              0};
        handles.push_back(
            {kind, thing, distance(first, last) < handle_reach ? first + aside : last});
    };
    add_pair(Handle::Kind::last_entry, in_view(draft, sortie.from),
             in_view(draft, missions::entry_of(sortie, sortie.count - 1)),
             sortie.from.y >= 0 && sortie.entry != Entry::sea);
    if (missions::falls(state.rules(), sortie)) {
        const auto target = [&](int member) {
            return in_view(draft,
                           {missions::target_of(sortie, member), draft.ground + below_the_ground});
        };
        handles.push_back({Handle::Kind::target, thing, target(0)});
        add_pair(Handle::Kind::last_target, target(0), target(sortie.count - 1), false);
    }
}

void add_land_handles(const Land& land, Thing thing, std::vector<Handle>& handles) {
    for (std::size_t corner = 0; corner < land.points.size(); ++corner) {
        const Vec2 next = land.points[(corner + 1) % land.points.size()];
        if (!land.points.full() && distance(land.points[corner], next) > 3 * handle_reach) {
            handles.push_back(
                {Handle::Kind::new_corner, thing, mix(land.points[corner], next, 0.5F), corner});
        }
        handles.push_back({Handle::Kind::corner, thing, land.points[corner], corner});
    }
}

} // namespace

std::vector<Handle> handles_of(const EditorState& state) {
    const missions::Draft& draft = state.draft();
    std::vector<Handle> handles;
    for (const Thing& thing : missions::everything_in(draft)) {
        if (thing.kind == Thing::Kind::sortie) {
            handles.push_back({Handle::Kind::entry, thing,
                               in_view(draft, draft.mission.sorties[thing.index].from)});
        } else if (thing.kind != Thing::Kind::land) {
            handles.push_back(
                {Handle::Kind::post, thing,
                 missions::posts_of(draft, thing.kind)[thing.index].at + above_a_post});
        }
    }
    if (const missions::Selection& selection = state.editing.selection; selection.size() == 1) {
        if (const Thing thing = *selection.begin(); thing.kind == Thing::Kind::sortie) {
            add_sortie_handles(state, thing, handles);
        } else if (thing.kind == Thing::Kind::land) {
            add_land_handles(draft.place.land[thing.index], thing, handles);
        }
    }
    for (Handle& handle : handles) {
        handle.at = in_view(draft, handle.at);
    }
    return handles;
}

std::optional<Handle> handle_at(const EditorState& state, Vec2 point) {
    std::vector<Handle> near = handles_of(state);
    std::erase_if(near, [&](const Handle& handle) {
        return distance(handle.at, point) >
               (handle.kind == Handle::Kind::post ? post_reach : handle_reach);
    });
    const auto best = std::ranges::min_element(near, {}, [&](const Handle& handle) {
        const bool is_selected = state.editing.selection.contains(handle.thing);
        const bool is_other_entry = handle.kind == Handle::Kind::entry && !is_selected;
        return std::tuple{
            handle.kind == Handle::Kind::post, !is_selected,
            is_other_entry
                ? std::abs(state.draft().mission.sorties[handle.thing.index].at - state.cursor)
                : 0,
            distance(handle.at, point)};
    });
    return best != near.end() ? std::optional{*best} : std::nullopt;
}

std::optional<Thing> thing_at(const EditorState& state, Vec2 point) {
    const missions::Draft& draft = state.draft();
    std::optional<Thing> found;
    float nearest_in_time = 0;
    for (const missions::Track& track : state.preview.courses().tracks) {
        const auto sortie = std::ranges::find(draft.mission.sorties, track.sortie, &Sortie::name);
        const auto passes = [&](Vec2 from, Vec2 to) {
            return first_touch(from, to, {point, line_reach}).has_value();
        };
        if (sortie == draft.mission.sorties.end() ||
            std::ranges::adjacent_find(track.corners, passes) == track.corners.end()) {
            continue;
        }
        const Thing thing{Thing::Kind::sortie,
                          static_cast<std::size_t>(sortie - draft.mission.sorties.begin())};
        if (const float gap =
                state.editing.selection.contains(thing) ? -1 : std::abs(sortie->at - state.cursor);
            !found || gap < nearest_in_time) {
            found = thing;
            nearest_in_time = gap;
        }
    }
    for (std::size_t index = draft.place.land.size(); index-- > 0;) {
        if (is_inside(draft.place.land[index], point) &&
            (!found || state.tab == EditorTab::place)) {
            return Thing{Thing::Kind::land, index};
        }
    }
    return found;
}

void drag_handle(const EditorState& state, const Handle& handle, Vec2 point,
                 missions::Draft& draft) {
    const float grid = state.grid();
    if (handle.thing.kind == Thing::Kind::land) {
        Land& land = draft.place.land[handle.thing.index];
        std::size_t corner = handle.corner;
        if (handle.kind == Handle::Kind::new_corner) {
            land.points.push_back({});
            std::rotate(land.points.begin() + ++corner, land.points.end() - 1, land.points.end());
        }
        land.points[corner] =
            in_view(draft, {missions::snapped(point.x, grid), missions::snapped(point.y, grid)});
        measure_land(land);
        missions::settle_posts(draft);
        return;
    }
    Sortie& sortie = draft.mission.sorties[handle.thing.index];
    switch (handle.kind) {
    case Handle::Kind::entry:
        missions::move_entry(state.rules(), draft, sortie, point, grid);
        break;
    case Handle::Kind::target: sortie.to = missions::snapped_target(draft, point.x, grid); break;
    case Handle::Kind::last_entry: missions::spread_entries(draft, sortie, point, grid); break;
    default: missions::spread_targets(draft, sortie, point.x, grid);
    }
}

text::Phrase help_for(const Handle& handle) {
    switch (handle.kind) {
    case Handle::Kind::entry:
        return "Drag to move where this sortie comes in. Shift and a click select several."_t;
    case Handle::Kind::target: return "Drag to move this sortie's target."_t;
    case Handle::Kind::last_entry: return "Drag to spread the sortie into a row."_t;
    case Handle::Kind::last_target:
        return "Drag to fan the sortie out. Drag past the first target, and a row crosses."_t;
    case Handle::Kind::corner:
        return "Drag to reshape the land. A right click removes the corner."_t;
    case Handle::Kind::new_corner: return "Drag to add a corner."_t;
    case Handle::Kind::post: break;
    }
    return "Drag to move this. It settles on the land beneath it."_t;
}

} // namespace flakfall::app
