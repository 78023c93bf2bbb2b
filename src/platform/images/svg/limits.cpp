#include "platform/images/svg/limits.hpp"

#include "platform/media/media_error.hpp"

#include <fmt/format.h>

#include <numeric>
#include <utility>

namespace flakfall::platform {
namespace {

constexpr std::size_t most_svg_elements = 100'000;
constexpr std::size_t most_svg_mebibytes = 512;
/// The unit of drawing work is a coat: filling the whole picture once with a plain colour.
constexpr double most_coats = 1000;

constexpr const char* simplify_it = "Simplify it in your editor, or export the picture as PNG.";

void refuse_beyond(std::size_t count, std::size_t limit, const char* what) {
    if (count > limit) {
        throw MediaError({fmt::format("it has more than {} {}, counting all that <use>, clip paths "
                                      "and masks repeat",
                                      limit, what),
                          simplify_it});
    }
}

/// The work of finding a shape's edges and following them. The factors were measured.
double coats_for_edges(const SvgShape& shape, Vec2 picture) {
    constexpr double edges_a_coat = 30'000;
    constexpr double sides_a_coat = 50;
    constexpr double edges_a_curve = 16;
    // The picture's shorter side in the shape's own units. All lengths here are in such sides.
    const double side = double{std::min(picture.x, picture.y)} / shape.to_picture.magnification();
    double edges = 0;
    double run = 0;
    double run_within = 0; // Only so much of a line can lie within the picture.
    for (const Outline::Subpath& subpath : shape.outline.subpaths()) {
        Vec2 from = subpath.start;
        const auto follow = [&](Vec2 to) {
            const double span = distance(std::exchange(from, to), to) / side;
            run += span;
            run_within += std::fmin(span, 1);
        };
        for (const auto& [first, second, end, is_line] : subpath.segments) {
            for (const Vec2 point : {first, second, end}) {
                follow(point);
            }
            edges += is_line ? 1 : edges_a_curve;
        }
        follow(subpath.start);
    }
    if (const std::vector<float>& dashes = shape.stroke.dashes; !dashes.empty()) {
        // Each subpath may go through the whole list before its first dash.
        const double rounds = run * side / std::accumulate(dashes.begin(), dashes.end(), 0.0) +
                              static_cast<double>(shape.outline.subpaths().size());
        edges += 2 * rounds * static_cast<double>(dashes.size());
    }
    // A stroke has two sides, and may cross itself at each joint.
    const double passes = shape.stroke.width > 0 ? 4 : 1;
    const double joints = edges * std::fmin(shape.stroke.width / side, 1) / 4;
    return passes * (edges / edges_a_coat + (run_within + joints) / sides_a_coat);
}

double coats_for(const SvgPaint& paint) {
    return paint.kind == SvgPaint::Kind::none ? 0 : paint.kind == SvgPaint::Kind::color ? 1 : 2;
}

/// A layer counts for more the deeper it lies, because the canvases around it are held in memory.
double coats_for(const SvgLayer& layer, const Bounds& canvas, Vec2 picture, int depth) {
    const auto share = [&](const Bounds& box) {
        return double{box.size().x / picture.x} * (box.size().y / picture.y);
    };
    double coats = share(canvas) * depth;
    for (const SvgShape& shape : layer.shapes) {
        if (const Bounds seen = shape.reach.within(canvas); seen.has_area()) {
            coats += share(seen) * (coats_for(shape.fill) + coats_for(shape.stroke.paint)) +
                     coats_for_edges(shape, picture);
        }
    }
    for (const SvgLayer& group : layer.groups) {
        if (const Bounds seen = group.reach.within(canvas); seen.has_area()) {
            coats += coats_for(group, seen, picture, depth + 1);
        }
    }
    for (const SvgLayer& mask : layer.masks) {
        coats += coats_for(mask, canvas, picture, depth + 1);
    }
    return coats;
}

} // namespace

void SvgTally::add_element() {
    refuse_beyond(++elements_, most_svg_elements, "elements");
}

void SvgTally::add_segments(std::size_t count) {
    refuse_beyond(segments_ += count, most_svg_segments, "lines and curves");
}

void SvgTally::add_text(std::size_t bytes) {
    refuse_beyond((text_bytes_ += bytes) >> 20, most_svg_mebibytes, "MiB of attributes and styles");
}

void refuse_slow_svg(const SvgPicture& picture) {
    const double coats = coats_for(picture.contents, picture.view, picture.view.size(), 1);
    if (!(coats <= most_coats)) {
        throw MediaError({fmt::format("drawing it takes longer than painting the whole picture "
                                      "{:.0f} times, which is the limit",
                                      most_coats),
                          simplify_it});
    }
}

} // namespace flakfall::platform
