#include "draw/landform.hpp"

#include "core/random.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <span>
#include <utility>

namespace flakfall {
namespace {

/// How far land is drawn past the sky's border, so that rounding to pixels leaves no gap there.
constexpr float overlap = 2;
constexpr float lit_depth = 46;
constexpr int light_steps = 9;
constexpr Vec2 facet_size{46, 30};
constexpr float most_facets_across = 32;

/// The way out of the sky, for a side that runs along its border. Zero for a surface.
Vec2 way_out(Vec2 from, Vec2 to, Vec2 sky) {
    const auto along = [](float one, float other, float end) {
        return std::max(one, other) <= 0 ? -1.0F : std::min(one, other) >= end ? 1.0F : 0.0F;
    };
    return {along(from.x, to.x, sky.x), along(from.y, to.y, sky.y)};
}

Rect box_of(const Landform& landform) {
    Vec2 least = landform.sky;
    Vec2 most;
    for (const Vec2 point : landform.points) {
        const Vec2 within = clamp(point, {}, landform.sky);
        least = {std::min(least.x, std::floor(within.x)), std::min(least.y, std::floor(within.y))};
        most = {std::max(most.x, std::ceil(within.x)), std::max(most.y, std::ceil(within.y))};
    }
    return Rect{least, most - least}.grown(overlap);
}

std::string path_through(std::span<const Vec2> points) {
    std::string path;
    for (const Vec2 point : points) {
        path += fmt::format("{}{:.2f} {:.2f}", path.empty() ? 'M' : 'L', point.x, point.y);
    }
    return path;
}

std::string css_of(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

/// The attributes that give `property`, a fill or a stroke, a colour.
std::string paint_with(std::string_view property, Color color) {
    return fmt::format(R"({0}="{1}" {0}-opacity="{2:.3f}")", property, css_of(color),
                       color.alpha / 255.0);
}

std::string filled(const std::string& path, Color color) {
    return fmt::format(R"(<path d="{}" {}/>)", path, paint_with("fill", color));
}

std::string stroked(const std::string& path, Color color, float width, Vec2 shift = {}) {
    return fmt::format(
        R"svg(<path d="{}" fill="none" {} stroke-width="{}" transform="translate({} {})"/>)svg",
        path, paint_with("stroke", color), width, shift.x, shift.y);
}

/// A landform's outline, and the parts of the outline that face the sky, as SVG paths.
struct Contours {
    std::string body;
    std::string surface;
};

Contours contours_of(const Landform& landform) {
    const std::vector<Vec2>& points = landform.points;
    std::vector<Vec2> body;
    std::vector<Vec2> run;
    std::string surface;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 from = points[index];
        const Vec2 to = points[(index + 1) % points.size()];
        body.push_back(from);
        if (const Vec2 out = way_out(from, to, landform.sky) * overlap; out != Vec2{}) {
            body.insert(body.end(), {from + out, to + out});
            surface += path_through(std::exchange(run, {}));
        } else if (run.empty()) {
            run = {from, to};
        } else {
            run.push_back(to);
        }
    }
    return {path_through(body) + "Z", surface + path_through(run)};
}

/// Covers `box` with uneven triangles, each a little lighter or darker than the rock under it.
std::string facets_over(Rect box, const Landform& landform, Random& random) {
    const Vec2 cell{std::max(facet_size.x, box.size.x / most_facets_across),
                    std::max(facet_size.y, box.size.y / most_facets_across)};
    const auto row_at = [&](int row) {
        std::vector<Vec2> corners;
        for (int column = -1; column <= whole(box.size.x / cell.x) + 2; ++column) {
            const Vec2 place{static_cast<float>(column) + random.between(-0.4F, 0.4F),
                             static_cast<float>(row) + random.between(-0.36F, 0.36F)};
            corners.push_back(box.corner + Vec2{place.x * cell.x, place.y * cell.y});
        }
        return corners;
    };
    // All facets of one tone are one path, which is far quicker to draw than a path each.
    const std::array tones{landform.shade.faded(0.34F), landform.shade.faded(0.17F),
                           landform.color.faded(0.07F), landform.color.faded(0.15F)};
    std::array<std::string, tones.size() + 1> paths;
    std::vector<Vec2> upper = row_at(-1);
    for (int row = 0; row <= whole(box.size.y / cell.y) + 1; ++row) {
        std::vector<Vec2> lower = row_at(row);
        for (std::size_t left = 0; left + 1 < lower.size(); ++left) {
            std::array corners{upper[left], upper[left + 1], lower[left + 1], lower[left]};
            std::rotate(corners.begin(), corners.begin() + (random.chance(0.5F) ? 1 : 0),
                        corners.end());
            for (const Vec2 tip : {corners[1], corners[3]}) {
                paths[random.below(paths.size())] +=
                    path_through(std::array{corners[0], tip, corners[2]}) + "Z";
            }
        }
        upper = std::move(lower);
    }
    std::string svg;
    for (std::size_t tone = 0; tone < tones.size(); ++tone) {
        svg += filled(paths[tone], tones[tone]);
    }
    return svg;
}

/// Covers `box` with thin, gently dipping beds of rock.
std::string strata_over(Rect box, const Landform& landform, Random& random) {
    constexpr float dip = 0.035F;
    const float step = std::max(facet_size.x, box.size.x / most_facets_across);
    const float spacing = std::max(facet_size.y, box.size.y / most_facets_across);
    std::string path;
    for (int bed = 0; bed <= whole((box.size.y + box.size.x * dip) / spacing); ++bed) {
        const float top = spacing * (static_cast<float>(bed) + random.between(0.2F, 0.8F));
        std::vector<Vec2> line;
        for (int corner = 0; corner <= whole(box.size.x / step) + 1; ++corner) {
            const float x = step * static_cast<float>(corner);
            line.push_back(box.corner + Vec2{x, top - x * dip + random.between(-2.5F, 2.5F)});
        }
        path += path_through(line);
    }
    return stroked(path, landform.shade.faded(0.3F), 2.4F) +
           stroked(path, landform.color.faded(0.16F), 1.2F, {0, 1.8F});
}

/// Darkens the land toward the ground, which is dark too, so that the two join without a seam.
std::string foot_of(Rect box, const Landform& landform) {
    constexpr float height = 44;
    return fmt::format(
        R"svg(<linearGradient id="foot" x2="0" y2="1"><stop stop-color="{0}" stop-opacity="0"/>)svg"
        R"svg(<stop offset="0.95" stop-color="{0}"/></linearGradient>)svg"
        R"svg(<rect x="{1}" y="{2}" width="{3}" height="{4}" fill="url(#foot)"/>)svg",
        css_of(landform.shade), box.corner.x, landform.sky.y - height, box.size.x,
        height + overlap);
}

} // namespace

std::optional<Picture> picture_of(Landform landform) {
    const Rect box = box_of(landform);
    if (landform.points.size() < 3 || std::min(box.size.x, box.size.y) <= 2 * overlap) {
        return std::nullopt;
    }
    Hash hash;
    for (const Vec2 point : landform.points) {
        hash.add_number(point.x).add_number(point.y);
    }
    for (const Color color : {landform.color, landform.shade, landform.edge}) {
        hash.add_whole(std::bit_cast<std::uint32_t>(color));
    }
    hash.add_number(landform.sky.x).add_number(landform.sky.y).add_number(landform.edge_width);
    return Picture{.image = Name{fmt::format("landform {}", hash.value())},
                   .position = box.corner,
                   .size = box.size,
                   .pivot = {},
                   .landform = std::make_shared<const Landform>(std::move(landform))};
}

std::string svg_of(const Landform& landform) {
    const Rect box = box_of(landform);
    const auto [body, surface] = contours_of(landform);
    std::string svg = fmt::format(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" )svg"
        R"svg(preserveAspectRatio="none" stroke-linejoin="round" stroke-linecap="round">)svg"
        R"svg(<clipPath id="body"><path d="{}" clip-rule="evenodd"/></clipPath>)svg"
        R"svg(<g clip-path="url(#body)">)svg",
        box.corner.x, box.corner.y, box.size.x, box.size.y, body);
    const Rect all = box.grown(1);
    svg += filled(path_through(std::array{all.corner, Vec2{all.right(), all.corner.y},
                                          all.corner + all.size, Vec2{all.corner.x, all.bottom()}}),
                  mix(landform.shade, landform.color, 0.1F));
    // Ever narrower strokes along the surface make the light fall off with depth.
    for (int step = 1; step <= light_steps; ++step) {
        const float light = static_cast<float>(step) / light_steps;
        const float depth = mix(lit_depth, 4, std::sqrt(light * (2 - light)) * 0.4F + light * 0.6F);
        svg += stroked(surface, mix(landform.shade, landform.color, mix(0.1F, 1, light * light)),
                       2 * depth, {depth * 0.3F, 0});
    }
    Random random;
    svg += facets_over(box, landform, random);
    svg += strata_over(box, landform, random);
    svg += foot_of(box, landform);
    // The outer half of a stroke is clipped away, so the edge ends exactly where the land does.
    svg += stroked(surface, landform.edge.faded(0.2F), 2 * landform.edge_width + 5);
    return svg + stroked(surface, landform.edge, 2 * landform.edge_width) + "</g></svg>";
}

} // namespace flakfall
