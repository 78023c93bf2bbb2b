#include "app/editor/stage_marks.hpp"

#include "app/editor/handles.hpp"
#include "app/screens/career/portrait.hpp"
#include "missions/editing/strokes.hpp"
#include "ui/widgets/exhibit.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace flakfall::app {
namespace {

using missions::Thing;

constexpr std::size_t most_faint_tracks =
    120; // With more, only those near the cursor in time are drawn.
constexpr std::int64_t near_in_ticks = 3 * ticks_per_second;

void draw_courses(const StagePen& pen, const EditorState& state) {
    const Palette& colors = state.colors();
    const missions::Draft& draft = state.draft();
    const missions::Courses& courses = state.preview.courses();
    const std::int64_t now = state.preview.tick_at(state.cursor);
    std::set<Name> selected;
    for (const std::size_t index :
         missions::selected(state.editing.selection, Thing::Kind::sortie)) {
        const Sortie& sortie = draft.mission.sorties[index];
        selected.insert(sortie.name);
        // Until its real courses are traced, a sortie shows as straight lines.
        for (int member = 0; state.preview.is_tracing() && missions::falls(state.rules(), sortie) &&
                             member < sortie.count;
             ++member) {
            pen.line(missions::entry_of(sortie, member),
                     {missions::target_of(sortie, member), draft.ground}, 2, colors.accent);
        }
    }
    for (const missions::Track& track : courses.tracks) {
        const bool is_selected = selected.contains(track.sortie);
        const std::int64_t ticks_away = std::max(track.first_tick - now, now - track.last_tick);
        if (is_selected ? state.preview.is_tracing()
                        : ticks_away > near_in_ticks && courses.tracks.size() > most_faint_tracks) {
            continue;
        }
        const Color color =
            is_selected ? colors.accent : colors.text.faded(ticks_away <= 1 ? 0.5F : 0.16F);
        for (std::size_t corner = 1; corner < track.corners.size(); ++corner) {
            pen.line(track.corners[corner - 1], track.corners[corner], is_selected ? 2 : 1.2F,
                     color);
        }
    }
    for (const missions::Crossing& crossing : courses.crossings) {
        const std::int64_t ticks_away = std::abs(crossing.tick - now);
        if (ticks_away <= near_in_ticks || courses.crossings.size() <= most_faint_tracks / 4) {
            const Color color = colors.reward.faded(ticks_away <= ticks_per_second / 2 ? 1 : 0.6F);
            pen.ring(crossing.at,
                     7 + 1.5F *
                             static_cast<float>(std::min<std::size_t>(crossing.tracks.size(), 8)),
                     2, color);
            pen.ring(crossing.at, 2.5F, 2.5F, color);
        }
    }
}

void draw_plus(const StagePen& pen, Vec2 at, float radius, Color face) {
    pen.ring(at, radius + 2, radius + 2, pen.canvas.colors.border);
    pen.ring(at, radius, radius, face);
    const Vec2 centre = pen.field.to_pixels(at);
    for (const Vec2 size : {Vec2{radius * 1.2F, 2}, Vec2{2, radius * 1.2F}}) {
        pen.canvas.list.add(Panel{Rect::around(centre, size), pen.canvas.colors.border});
    }
}

void draw_handles(const StagePen& pen, const EditorState& state, std::optional<Vec2> pointer) {
    const Palette& colors = state.colors();
    const std::optional<Handle> pointed = pointer ? handle_at(state, *pointer) : std::nullopt;
    std::vector<Handle> handles = handles_of(state);
    std::stable_partition(handles.begin(), handles.end(), [&](const Handle& handle) {
        return !state.editing.selection.contains(handle.thing);
    });
    std::map<Name, ui::Paint> portraits;
    for (const Handle& handle : handles) {
        const bool is_selected = state.editing.selection.contains(handle.thing);
        const bool is_pointed = pointed && pointed->thing == handle.thing &&
                                pointed->kind == handle.kind && pointed->corner == handle.corner;
        const Color color = is_pointed ? colors.text : is_selected ? colors.accent : colors.muted;
        switch (handle.kind) {
        case Handle::Kind::entry: {
            const Name prefab = state.draft().mission.sorties[handle.thing.index].prefab;
            ui::Paint& portrait = portraits[prefab];
            if (!portrait) {
                portrait = ui::portrait(prefab_portrait(state.rules(),
                                                        *find_named(state.rules().prefabs, prefab)))
                               .paint;
            }
            pen.ring(handle.at, 12, 12, colors.border);
            pen.ring(handle.at, 12, is_selected ? 2.5F : 1.5F, color);
            portrait({pen.canvas.list, pen.canvas.look,
                      Rect::around(pen.field.to_pixels(handle.at), {17, 17}), false, false});
            break;
        }
        case Handle::Kind::post:
            if (is_selected || is_pointed) {
                pen.ring(handle.at, 30, 2, color);
            }
            break;
        case Handle::Kind::target:
            pen.ring(handle.at, 12, 12, colors.border);
            pen.ring(handle.at, 10, 2.5F, color);
            pen.ring(handle.at, 4, 4, color);
            break;
        case Handle::Kind::corner: pen.ring(handle.at, 6, 6, color); break;
        default: draw_plus(pen, handle.at, handle.kind == Handle::Kind::new_corner ? 6 : 10, color);
        }
    }
}

} // namespace

void StagePen::line(Vec2 from, Vec2 to, float width, Color color) const {
    const Vec2 start = field.to_pixels(from);
    const Vec2 way = field.to_pixels(to) - start;
    const Rect box = canvas.box.grown(-2);
    float first = 0;
    float last = 1;
    for (const auto& [along, room] : {std::pair{-way.x, start.x - box.corner.x},
                                      {way.x, box.right() - start.x},
                                      {-way.y, start.y - box.corner.y},
                                      {way.y, box.bottom() - start.y}}) {
        if (along < 0) {
            first = std::max(first, room / along);
        } else if (along > 0 || room < 0) {
            last = std::min(last, along > 0 ? room / along : -1);
        }
    }
    if (first < last) {
        canvas.list.add(Stroke{start + way * first, start + way * last, width, color});
    }
}

void StagePen::outline(std::span<const Vec2> corners, float width, Color color) const {
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        line(corners[corner], corners[(corner + 1) % corners.size()], width, color);
    }
}

void StagePen::ring(Vec2 centre, float radius, float width, Color color) const {
    canvas.list.add(Ring{field.to_pixels(centre), radius, width, color});
}

void draw_stage_marks(const StagePen& pen, const EditorState& state, std::optional<Vec2> pointer) {
    draw_courses(pen, state);
    for (const std::size_t index : missions::selected(state.editing.selection, Thing::Kind::land)) {
        const auto& points = state.draft().place.land[index].points;
        pen.outline({points.begin(), points.size()}, 2, state.colors().accent);
    }
    draw_handles(pen, state, pointer);
}

} // namespace flakfall::app
