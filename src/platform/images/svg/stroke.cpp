#include "platform/images/svg/stroke.hpp"

#include <numeric>

namespace flakfall::platform {
namespace {

struct Vertex {
    Vec2 point;
    bool is_corner = false; ///< False for a vertex in the middle of a curve.
};

/// A chain of vertices, with no two neighbours at the same point.
using Polyline = std::vector<Vertex>;

class Stroker {
public:
    Stroker(const SvgStroke& stroke, float tolerance)
        : stroke_(stroke), radius_(stroke.width / 2), tolerance_(tolerance) {}

    void add(const Outline::Subpath& subpath) {
        Polyline line = flattened(subpath);
        if (line.size() > 1 && !stroke_.dashes.empty()) {
            add_dashes(line);
        } else if (line.size() > 2 && subpath.is_closed) {
            add_loop(line);
            std::reverse(line.begin(), line.end());
            add_loop(line);
        } else {
            add_open(line, {1, 0});
        }
    }

    Outline finish() { return std::move(area_); }

private:
    void extend(Polyline& line, Vertex vertex) const {
        if (line.empty() || distance(line.back().point, vertex.point) > tolerance_ / 20) {
            line.push_back(vertex);
        } else {
            line.back().is_corner = line.back().is_corner || vertex.is_corner;
        }
    }

    Polyline flattened(const Outline::Subpath& subpath) const {
        Polyline line{{subpath.start, true}};
        Vec2 from = subpath.start;
        for (const Outline::Segment& segment : subpath.segments) {
            if (!segment.is_line) {
                const auto pieces = static_cast<float>(segment.pieces(from, tolerance_));
                // A wide stroke shows the direction in which its curve begins and ends.
                const float lead = radius_ > 20 * tolerance_ ? 0.1F / pieces : 0;
                extend(line, {segment.point_at(from, lead)});
                for (int piece = 1; piece < static_cast<int>(pieces); ++piece) {
                    extend(line, {segment.point_at(from, static_cast<float>(piece) / pieces)});
                }
                extend(line, {segment.point_at(from, 1 - lead)});
            }
            extend(line, {from = segment.end, true});
        }
        if (subpath.is_closed) {
            extend(line, {subpath.start, true});
        }
        return line;
    }

    void add_dashes(const Polyline& line) {
        const std::vector<float>& dashes = stroke_.dashes;
        // Going through an odd number of lengths once swaps the dashes and the gaps.
        const double period =
            (dashes.size() % 2 == 0 ? 1 : 2) * std::accumulate(dashes.begin(), dashes.end(), 0.0);
        const double offset = std::fmod(double{stroke_.dash_offset}, period);
        std::size_t place = 0; // Even in a dash, and odd in a gap.
        double next_change = dashes[0] - (offset < 0 ? offset + period : offset);
        while (next_change < 0) {
            next_change += dashes[++place % dashes.size()];
        }
        Polyline dash{line.front()};
        for (std::size_t at = 1; at < line.size(); ++at) {
            const Vec2 from = line[at - 1].point;
            const Vec2 direction = normalized(line[at].point - from);
            const float span = distance(from, line[at].point);
            for (; next_change <= span; next_change += dashes[++place % dashes.size()]) {
                const Vertex change{from + direction * static_cast<float>(next_change)};
                if (place % 2 == 0) {
                    extend(dash, change);
                    add_open(dash, direction);
                }
                dash.assign(1, change);
            }
            next_change -= span;
            extend(dash, line[at]);
        }
        if (place % 2 == 0 && dash.size() > 1) {
            add_open(dash, {1, 0});
        }
    }

    /// The offset from the centre line to the stroke's left edge.
    Vec2 left_of(Vec2 direction) const { return Vec2{direction.y, -direction.x} * radius_; }

    /// Outlines an open line with its caps. A line of one point is a dot, whose square cap faces
    /// `direction`.
    void add_open(Polyline& line, Vec2 direction) {
        const auto arrival = [&] {
            return line.size() > 1 ? normalized(line.back().point - line[line.size() - 2].point)
                                   : direction;
        };
        for (int side = 0; side < 2; ++side) {
            const Vec2 end = line.back().point;
            const Vec2 onward = arrival();
            const Vec2 left = left_of(onward);
            side == 0 ? area_.move_to(end + left) : area_.line_to(end + left);
            if (stroke_.cap == SvgStroke::Cap::round) {
                area_.arc_to({radius_, radius_}, 0, false, true, end - left);
            } else {
                if (stroke_.cap == SvgStroke::Cap::square) {
                    area_.line_to(end + left + onward * radius_);
                    area_.line_to(end - left + onward * radius_);
                }
                area_.line_to(end - left);
            }
            std::reverse(line.begin(), line.end());
            direction = direction * -1;
            for (std::size_t at = 1; at + 1 < line.size(); ++at) {
                add_join(line[at - 1].point, line[at], line[at + 1].point);
            }
        }
    }

    /// Adds the left edge of a closed line, whose last point is its first.
    void add_loop(const Polyline& line) {
        area_.move_to(mix(line[0].point, line[1].point, 0.5F) +
                      left_of(normalized(line[1].point - line[0].point)));
        for (std::size_t at = 1; at < line.size(); ++at) {
            add_join(line[at - 1].point, line[at], line[at + 1 < line.size() ? at + 1 : 1].point);
        }
    }

    /// Adds the left edge around one vertex.
    void add_join(Vec2 before, Vertex vertex, Vec2 after) {
        const Vec2 at = vertex.point;
        const Vec2 in = normalized(at - before);
        const Vec2 out = normalized(after - at);
        const Vec2 miter = (left_of(in) + left_of(out)) / std::max(1 + dot(in, out), 1e-6F);
        const float miter_length = radius_ * std::sqrt(2 / std::max(1 + dot(in, out), 1e-6F));
        const bool is_outside = in.x * out.y - in.y * out.x >= 0;
        const SvgStroke::Join join = vertex.is_corner ? stroke_.join : SvgStroke::Join::round;
        // The longest miter that may stand in for the join. Inside a turn, it must not reach past
        // the middle of either neighbouring edge.
        const float longest =
            !is_outside ? length({radius_, std::min(distance(before, at), distance(at, after)) / 2})
            : join == SvgStroke::Join::miter ? radius_ * stroke_.miter_limit
                                             : radius_ + std::min(tolerance_, radius_ / 4);
        if (miter_length <= longest) {
            area_.line_to(at + miter);
            return;
        }
        area_.line_to(at + left_of(in));
        if (is_outside && join == SvgStroke::Join::round) {
            area_.arc_to({radius_, radius_}, 0, false, true, at + left_of(out));
            return;
        }
        if (!is_outside) {
            area_.line_to(at);
        }
        area_.line_to(at + left_of(out));
    }

    const SvgStroke& stroke_;
    float radius_;
    float tolerance_;
    Outline area_;
};

} // namespace

Outline outline_of_stroke(const Outline& line, const SvgStroke& stroke, float tolerance) {
    Stroker stroker{stroke, tolerance};
    for (const Outline::Subpath& subpath : line.subpaths()) {
        stroker.add(subpath);
    }
    return stroker.finish();
}

} // namespace flakfall::platform
