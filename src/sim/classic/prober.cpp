#include "sim/classic/prober.hpp"

#include "core/accepts.hpp"
#include "core/angle.hpp"
#include "core/octagon.hpp"
#include "sim/actions/limits.hpp"
#include "sim/classic/pulse.hpp"
#include "sim/classic/stepping.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/flight.hpp"

namespace flakfall {
namespace {

// Probes and directions are both numbered clockwise from straight up, so direction 2n is probe n.
constexpr int probe_count = 8;
constexpr int direction_count = 16;
constexpr float degrees_a_direction = 360.0F / direction_count;

bool is_blocked(const World& world, Entity prober, Pixel probe) {
    const int mark_size = world.entities.get<Prober>(prober).mark_size;
    const auto on_mark = [&](Vec2 target) {
        const Pixel offset = pixel_of(target) - probe;
        return std::max(std::abs(offset.x), std::abs(offset.y)) <= mark_size;
    };
    bool blocked = false;
    world.entities.each<Pulse, Transform>([&](const Pulse& pulse, const Transform& transform) {
        blocked = blocked || octagon_length(pixel_of(transform.position) - probe) <= pulse.reach;
    });
    world.entities.each<Blast, Transform>([&](const Blast& blast, const Transform& transform) {
        blocked = blocked || distance(transform.position, probe.point()) <= blast.reach;
    });
    world.entities.each<Stepping, Transform>(
        Without<Inert, Prober>{}, [&](const Stepping& stepping, const Transform& transform) {
            blocked = blocked || pixel_of(transform.position) == probe ||
                      (!stepping.paced && on_mark(stepping.target));
        });
    world.entities.each<Flight>(
        [&](const Flight& flight) { blocked = blocked || on_mark(flight.target); });
    return blocked;
}

/// Returns a mask with a bit set for each blocked probe.
unsigned feel_around(const World& world, Entity entity, const Prober& prober) {
    const Pixel centre = pixel_of(world.position_of(entity));
    const int axis = prober.reach;
    const int slant = prober.diagonal;
    const std::array<Pixel, probe_count> offsets{{{0, -axis},
                                                  {slant, -slant},
                                                  {axis, 0},
                                                  {slant, slant},
                                                  {0, axis},
                                                  {-slant, slant},
                                                  {-axis, 0},
                                                  {-slant, -slant}}};
    unsigned blocked = 0;
    for (std::size_t probe = 0; probe < offsets.size(); ++probe) {
        const bool felt =
            is_blocked(world, entity, {centre.x + offsets[probe].x, centre.y + offsets[probe].y});
        blocked |= felt ? 1U << probe : 0U;
    }
    return blocked;
}

/// Whether there is a probe within `width` directions of `direction`, and all such probes are
/// clear.
bool is_clear(unsigned blocked, int direction, int width) {
    bool any = false;
    for (int near = direction - width; near <= direction + width; ++near) {
        const int wrapped = (near + 2 * direction_count) % direction_count;
        if (wrapped % 2 == 0 && ((blocked >> (wrapped / 2)) & 1U) != 0) {
            return false;
        }
        any = any || wrapped % 2 == 0;
    }
    return any;
}

/// The clear direction nearest to `bearing`. Clockwise wins a tie.
std::optional<int> nearest_clear(unsigned blocked, int bearing, int width) {
    for (int turn = 0; turn <= direction_count / 2; ++turn) {
        for (const int direction : {bearing + turn, bearing - turn}) {
            if (is_clear(blocked, direction, width)) {
                return direction;
            }
        }
    }
    return std::nullopt;
}

} // namespace

ComponentType prober_component() {
    const Accepts pixels{"units", 0, 1000};
    return describe<Prober>({
        .name = "prober",
        .help = "Before each step, probes eight directions for blasts, missiles and the marks of "
                "shots, and heads for a gap.",
        .fields{
            setting<&Prober::reach>("reach", required(pixels),
                                    "How far the four horizontal and vertical probes reach."),
            setting<&Prober::diagonal>("diagonal", required(pixels),
                                       "How far the four diagonal probes reach along each axis."),
            setting<&Prober::mark_size>(
                "mark_size", pixels,
                "How far from a shot's target a probe detects that shot's mark."),
            setting<&Prober::climbs_from>("climbs_from", {"wave", 0, 100'000},
                                          "Before this wave, straight up counts as blocked."),
            setting<&Prober::near_margin>(
                "near_margin", accepts::length(),
                "The prober does not probe this near to the left edge and the top."),
            setting<&Prober::far_margin>(
                "far_margin", accepts::length(),
                "The prober does not probe this near to the right edge and the bottom."),
        },
        .needs{"stepping"},
        .traits{.dodges = true},
    });
}

std::optional<Vec2> find_way_round(World& world, Entity entity) {
    const auto* prober = world.entities.try_get<Prober>(entity);
    const Vec2 at = pixel_of(world.position_of(entity)).point();
    if (prober == nullptr || at.x < prober->near_margin.x || at.y < prober->near_margin.y ||
        at.x > world.mode().field.x - prober->far_margin.x ||
        at.y > world.mode().field.y - prober->far_margin.y ||
        !afford_scan<Pulse, Blast, Stepping, Flight>(world, probe_count)) {
        return std::nullopt;
    }
    unsigned blocked = feel_around(world, entity, *prober);
    if (blocked == 0 || blocked == (1U << probe_count) - 1) {
        return std::nullopt;
    }
    blocked |= world.wave < prober->climbs_from ? 1U : 0U;
    const float heading = heading_of(world.entities.get<Stepping>(entity).stride);
    const auto bearing = static_cast<int>(std::round(heading / degrees_a_direction));
    // A width of 3 covers a probe and its two neighbours or, between probes, the nearest four.
    std::optional<int> direction = nearest_clear(blocked, bearing, 3);
    direction = direction ? direction : nearest_clear(blocked, bearing, 0);
    if (!direction) {
        return std::nullopt;
    }
    return in_256ths(direction_of(static_cast<float>(*direction) * degrees_a_direction));
}

} // namespace flakfall
