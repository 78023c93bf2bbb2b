#include "content/read/warnings/checks.hpp"
#include "sim/actions/land.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace flakfall {
namespace {

/// How far a site may be from a surface and still look as if it stood on it.
constexpr float site_slack = 12;
/// A site this near to a prop is taken to stand on it.
constexpr float prop_slack = 80;
/// The distance between the points at which the ground is tested for open sea.
constexpr int sea_step = 4;

class PlaceCheck {
public:
    PlaceCheck(Audit& audit, const Place& place)
        : audit_(audit), place_(place), node_(*audit.node_of("place", place.name)),
          land_(place.land) {
        std::ranges::for_each(land_, measure_land);
        if (place.field != Vec2{}) {
            fields_.push_back(place.field);
            return;
        }
        for (const ModeRules& mode : audit.rules.modes) {
            Blueprints blueprints{mode.director, {}};
            apply(mode.overrides, 1, blueprints);
            apply(place.overrides, 1, blueprints);
            const Mode& keys = *blueprints.mode.find<Mode>();
            fields_.push_back({keys.field.x, keys.ground});
        }
    }

    void warn() {
        for (const auto& [key, sites] :
             {std::pair{"turrets", &place_.turrets}, std::pair{"cities", &place_.cities}}) {
            for (const Vec2 site : *sites) {
                if (const std::string_view fault = fault_of(site); !fault.empty()) {
                    audit_.warn(
                        node_.find(key),
                        {fmt::format("has a site at [{:g}, {:g}], {}", site.x, site.y, fault),
                         "Move the site onto the ground or the top of some land. A larger "
                         "y is further down."});
                }
            }
        }
        for (const Land& land : land_) {
            if (has_no_area(land)) {
                audit_.warn(node_.find(Words{"land", audit_.spell(land.name)}),
                            {"encloses nothing: its points are all on one line",
                             "Move a point, so that the polygon has an inside.", "points"});
            }
        }
        if (place_.entries.sea > 0 &&
            std::ranges::none_of(fields_, [&](Vec2 field) { return has_open_sea(field); })) {
            audit_.warn(node_.find("entries"),
                        {"sends nothing from the sea: land covers all of the ground",
                         "Leave a stretch of the ground without land.", "sea"});
        }
        // A place that says `dark = false` or `wind = 0` has switched those off on purpose.
        if (node_.find("dark") == nullptr) {
            audit_.warn(node_.find("darkness"),
                        {"does nothing: the place is not dark", "Add dark = true."});
        }
        if (node_.find("wind") == nullptr) {
            audit_.warn(node_.find("low_wind"),
                        {"does nothing: the place has no wind", "Add one, as in wind = 12."});
        }
    }

private:
    bool is_land(Vec2 point) const {
        return std::ranges::any_of(land_, [&](const Land& land) { return is_inside(land, point); });
    }

    static bool has_no_area(const Land& land) {
        return std::ranges::all_of(land.points, [&](Vec2 one) {
            return std::ranges::all_of(land.points, [&](Vec2 other) {
                const Vec2 a = one - land.points[0];
                const Vec2 b = other - land.points[0];
                return a.x * b.y == a.y * b.x;
            });
        });
    }

    bool has_open_sea(Vec2 field) const {
        for (int x = 1; x < static_cast<int>(field.x); x += sea_step) {
            if (!is_land({static_cast<float>(x), field.y - 1})) {
                return true;
            }
        }
        return false;
    }

    std::string_view fault_of(Vec2 site) const {
        const auto is_within = [&](Vec2 field) {
            return site.x >= 0 && site.x <= field.x && site.y >= 0 &&
                   site.y <= field.y + site_slack;
        };
        if (std::ranges::none_of(fields_, is_within)) {
            return "outside the field or below the ground";
        }
        const auto has_land_at = [&](Vec2 way) { return is_land(site + way * site_slack); };
        const std::array<Vec2, 3> open_ways{{{0, -1}, {-1, -0.1F}, {1, -0.1F}}};
        const bool is_on_ground = std::ranges::any_of(fields_, [&](Vec2 field) {
            return site.y >= field.y - site_slack && is_within(field);
        });
        const bool has_footing = is_on_ground || has_land_at({0, 1});
        if (has_footing && std::ranges::all_of(open_ways, has_land_at)) {
            return "buried in land, where nothing gets in or out";
        }
        const bool is_on_prop = std::ranges::any_of(place_.props, [&](const PlaceProp& prop) {
            return distance(prop.at, site) <= prop_slack;
        });
        return has_footing || is_on_prop || std::ranges::any_of(open_ways, has_land_at)
                   ? ""
                   : "hanging in the air";
    }

    Audit& audit_;
    const Place& place_;
    const Node& node_;
    std::vector<Land> land_;
    std::vector<Vec2> fields_; ///< The width and the ground of each field that the place suits.
};

} // namespace

void warn_of_idle_places(Audit& audit) {
    for (const Place& place : audit.rules.places) {
        PlaceCheck{audit, place}.warn();
    }
}

} // namespace flakfall
