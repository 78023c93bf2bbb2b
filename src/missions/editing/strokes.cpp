#include "missions/editing/strokes.hpp"

#include "sim/components/boss.hpp"
#include "sim/components/gravity.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace flakfall::missions {
namespace {

// The editor's feel, in the field's units unless named otherwise.
constexpr float outside_the_field = 20;
constexpr float magnet_reach = 24;
constexpr float row_spacing = 40; // Close enough for a chain.
constexpr float fan_spacing = 105;
constexpr float stream_seconds = 0.5F;
constexpr float shallow_slope =
    1.5F; // A threat on a shallower line flies at its own speed, and not at its speed of falling.
constexpr float near_an_edge = 60;
constexpr float loop_gap = 70;
constexpr float smallest_land = 24;
constexpr float foot_slope = 0.4F;
constexpr float first_smoothing = 6;

int most_attackers() {
    return static_cast<int>(find_field(fields_of<Sortie>(), "count")->accepts.most);
}

int count_with(float gaps) {
    return std::min(1 + whole(std::abs(gaps)), most_attackers());
}

float gaps_of(const Sortie& sortie) {
    return static_cast<float>(std::max(sortie.count - 1, 1));
}

bool enters_at_a_side(const Sortie& sortie) {
    return sortie.from.y >= 0 && sortie.entry != Entry::sea;
}

/// Where the line from `target` through `point` leaves the field.
void enter_on_line(const Draft& draft, Sortie& sortie, Vec2 point, float grid) {
    const Vec2 target{sortie.to, draft.ground};
    const float slope = (point.x - target.x) / std::max(target.y - point.y, 1.0F);
    const float at_top = target.x + slope * (target.y + outside_the_field);
    const float x = std::clamp(at_top, -outside_the_field, draft.field.x + outside_the_field);
    const bool is_at_top = x == at_top || slope == 0;
    sortie.from = is_at_top ? Vec2{snapped(x, grid), -outside_the_field}
                            : Vec2{x, snapped(std::clamp(target.y - (x - target.x) / slope, 0.0F,
                                                         target.y - near_an_edge),
                                              grid)};
    sortie.entry = !is_at_top || std::abs(slope) > shallow_slope ? Entry::side : Entry::any;
}

/// Keeps the points that lie further than `tolerance` from the line between their neighbours.
void simplify(std::span<const Vec2> stroke, float tolerance, std::vector<Vec2>& kept) {
    const Vec2 along = normalized(stroke.back() - stroke.front());
    const auto off_line = [&](Vec2 point) {
        const Vec2 offset = point - stroke.front();
        return length(offset - along * dot(offset, along));
    };
    const auto furthest = std::ranges::max_element(stroke, {}, off_line);
    const auto split = static_cast<std::size_t>(furthest - stroke.begin());
    if (off_line(*furthest) <= tolerance || split + 1 == stroke.size()) {
        kept.push_back(stroke.back());
        return;
    }
    simplify(stroke.first(split + 1), tolerance, kept);
    simplify(stroke.subspan(split), tolerance, kept);
}

} // namespace

Vec2 entry_of(const Sortie& sortie, int member) {
    return sortie.from + sortie.from_step * static_cast<float>(member);
}

float target_of(const Sortie& sortie, int member) {
    return sortie.to + sortie.to_step * static_cast<float>(member);
}

bool falls(const Rules& rules, const Sortie& sortie) {
    const Blueprint* prefab = find_named(rules.prefabs, sortie.prefab);
    return prefab != nullptr && prefab->find<Gravity>() != nullptr &&
           prefab->find<Boss>() == nullptr;
}

float snapped_target(const Draft& draft, float x, float grid) {
    for (const std::vector<Post>* posts : {&draft.cities, &draft.turrets}) {
        for (const Post& post : *posts) {
            if (grid > 1 && post.health > 0 && std::abs(post.at.x - x) < magnet_reach) {
                return std::round(post.at.x);
            }
        }
    }
    return snapped(std::clamp(x, -draft.field.x, 2 * draft.field.x), grid);
}

void aim_along(const Rules& rules, const Draft& draft, Sortie& sortie, Vec2 start, Vec2 end,
               float grid) {
    const Vec2 way = end - start;
    if (!falls(rules, sortie)) {
        const bool crosses = std::abs(way.x) > std::abs(way.y) &&
                             find_named(rules.prefabs, sortie.prefab)->find<Boss>() == nullptr;
        const float side = way.x > 0 ? -near_an_edge : draft.field.x + near_an_edge;
        sortie.from = crosses ? Vec2{side, snapped(std::max(start.y, 0.0F), grid)}
                              : Vec2{snapped(start.x, grid), -near_an_edge};
        sortie.to = snapped(end.x, grid);
        sortie.entry = Entry::any;
    } else if (way.y < 0 && start.y > draft.ground - near_an_edge) {
        sortie.from = {snapped(start.x, grid), draft.ground};
        sortie.to = snapped_target(draft, end.x, grid);
        sortie.entry = Entry::sea;
    } else {
        if (way.y < 0) {
            std::swap(start, end);
        }
        // A stroke that ends on a city means that city, and not the ground behind it.
        const bool ends_at_ground = end.y > draft.ground - near_an_edge;
        const float beyond =
            ends_at_ground ? 0 : (draft.ground - end.y) / std::max(end.y - start.y, 1.0F);
        sortie.to = snapped_target(
            draft, std::clamp(end.x + (end.x - start.x) * beyond, 0.0F, draft.field.x), grid);
        enter_on_line(draft, sortie, start, grid);
    }
}

void move_entry(const Rules& rules, const Draft& draft, Sortie& sortie, Vec2 point, float grid) {
    const bool was_at_a_side = enters_at_a_side(sortie);
    if (sortie.entry == Entry::sea || (!falls(rules, sortie) && !was_at_a_side)) {
        sortie.from.x = snapped(point.x, grid);
    } else if (!falls(rules, sortie)) {
        sortie.from = {point.x < draft.field.x / 2 ? -near_an_edge : draft.field.x + near_an_edge,
                       snapped(std::clamp(point.y, 0.0F, draft.ground), grid)};
    } else {
        enter_on_line(draft, sortie, point, grid);
    }
    if (enters_at_a_side(sortie) != was_at_a_side) {
        sortie.from_step = {std::abs(sortie.from_step.y), std::abs(sortie.from_step.x)};
    }
}

void spread_entries(const Draft& draft, Sortie& sortie, Vec2 point, float grid) {
    const bool at_a_side = enters_at_a_side(sortie);
    const float span =
        snapped(at_a_side ? std::min(point.y, draft.ground - near_an_edge) - sortie.from.y
                          : point.x - sortie.from.x,
                grid);
    const bool is_row = at_a_side ? sortie.count == 1 : sortie.from_step.x == sortie.to_step;
    if (sortie.count == 1 && std::abs(span) >= row_spacing) {
        // The count is rounded up, so that no gap is too wide for a chain.
        sortie.count = count_with(std::ceil(std::abs(span) / row_spacing));
    }
    const float step = sortie.count > 1 ? snapped(span / gaps_of(sortie), 0.01F) : 0;
    sortie.from_step = at_a_side ? Vec2{0, step} : Vec2{step, 0};
    if (is_row) {
        sortie.to_step = at_a_side
                             ? snapped(step * (sortie.from.x - sortie.to) /
                                           std::max(draft.ground - sortie.from.y, near_an_edge),
                                       0.01F)
                             : step;
        sortie.to_step =
            snapped(std::clamp(sortie.to_step, std::min(-sortie.to, 0.0F) / gaps_of(sortie),
                               std::max(draft.field.x - sortie.to, 0.0F) / gaps_of(sortie)),
                    0.01F);
    }
}

float spacing_of(const Sortie& sortie) {
    return enters_at_a_side(sortie) ? sortie.from_step.y : sortie.from_step.x;
}

void space_out(Sortie& sortie, float spacing) {
    sortie.count = std::max(sortie.count, spacing != 0 ? 2 : 1);
    if (enters_at_a_side(sortie)) {
        sortie.from_step.y = spacing;
    } else {
        sortie.to_step = sortie.to_step == sortie.from_step.x ? spacing : sortie.to_step;
        sortie.from_step.x = spacing;
    }
}

void spread_targets(const Draft& draft, Sortie& sortie, float x, float grid) {
    const float span = snapped_target(draft, x, grid) - sortie.to;
    if (sortie.count == 1) {
        sortie.count = count_with(span / fan_spacing);
    }
    sortie.to_step = sortie.count > 1 ? snapped(span / gaps_of(sortie), 0.01F) : 0;
}

void spread_in_time(Sortie& sortie, float seconds) {
    seconds = std::clamp(seconds, 0.0F, std::max(latest_sortie - sortie.at, 0.0F));
    if (sortie.count == 1) {
        sortie.count = count_with(seconds / stream_seconds);
    }
    sortie.interval = sortie.count > 1 ? snapped(seconds / gaps_of(sortie), 0.01F) : 0;
}

void change_count(Sortie& sortie, int count) {
    const float gaps = gaps_of(sortie);
    sortie.count = std::clamp(count, 1, most_attackers());
    const float scale = gaps / gaps_of(sortie);
    sortie.from_step = {snapped(sortie.from_step.x * scale, 0.01F),
                        snapped(sortie.from_step.y * scale, 0.01F)};
    sortie.to_step = snapped(sortie.to_step * scale, 0.01F);
    if (sortie.count > 1 && sortie.from_step == Vec2{} && sortie.to_step == 0 &&
        sortie.interval == 0) {
        sortie.interval = stream_seconds; // They would lie on top of one another.
    }
}

std::optional<Land> land_from_stroke(const Draft& draft, std::vector<Vec2> stroke, float grid) {
    float travelled = 0;
    for (std::size_t point = 1; point < stroke.size(); ++point) {
        travelled += distance(stroke[point - 1], stroke[point]);
    }
    if (travelled < 2 * smallest_land) {
        return std::nullopt;
    }
    const Vec2 first = stroke.front();
    const Vec2 last = stroke.back();
    const bool is_loop = distance(first, last) < std::min(loop_gap, travelled / 3);
    std::vector<Vec2> corners;
    for (float tolerance = first_smoothing;
         corners.empty() || corners.size() + 2 > most_land_points; tolerance *= 2) {
        corners.assign(1, first);
        simplify(stroke, tolerance, corners);
    }
    if (const float edge = first.y < near_an_edge ? 0 : draft.ground; !is_loop) {
        // The ends slope outward, as a hill's do.
        const float lean = std::copysign(foot_slope, last.x - first.x);
        corners.insert(corners.end(), {{last.x + lean * std::abs(edge - last.y), edge},
                                       {first.x - lean * std::abs(edge - first.y), edge}});
    }
    Land land = draft.place.land.empty() ? Land{} : draft.place.land.back();
    land.points = {};
    for (const Vec2 corner : corners) {
        const Vec2 point = clamp({snapped(corner.x, grid), snapped(corner.y, grid)}, {},
                                 {draft.field.x, draft.ground});
        if (land.points.empty() || (point != land.points[0] && point != *(land.points.end() - 1))) {
            land.points.push_back(point);
        }
    }
    measure_land(land);
    const bool has_body = land.points.size() >= 3 &&
                          std::min(land.bounds.size.x, land.bounds.size.y) >= smallest_land / 2;
    return has_body ? std::optional{land} : std::nullopt;
}

} // namespace flakfall::missions
