#pragma once

#include "platform/images/svg/geometry.hpp"

#include <vector>

namespace flakfall::platform {

/// The edge of a shape, as straight lines and cubic curves.
class Outline {
public:
    struct Segment {
        Vec2 first_control;
        Vec2 second_control;
        Vec2 end;
        bool is_line = false;

        /// The point at `share`, from 0 to 1, along a curve that begins at `start`.
        Vec2 point_at(Vec2 start, float share) const;
        /// How many straight lines follow a curve to within `tolerance`.
        int pieces(Vec2 start, float tolerance) const;
    };

    struct Subpath {
        Vec2 start;
        std::vector<Segment> segments{};
        bool is_closed = false;

        /// The bounds of the subpath's points and control points, a little larger than its curves.
        Bounds hull() const;
    };

    /// A rectangle whose corners are quarters of an ellipse. With the largest radii, an ellipse.
    static Outline rectangle(const Bounds& box, Vec2 radii = {});

    /// The current point, where the last move, line or curve ended.
    Vec2 pen() const { return pen_; }
    const std::vector<Subpath>& subpaths() const { return subpaths_; }
    std::size_t segment_count() const { return segment_count_; }

    void move_to(Vec2 point);
    void line_to(Vec2 end);
    void curve_to(Vec2 first_control, Vec2 second_control, Vec2 end);
    /// Adds an elliptical arc, with the arguments of the path command `A`.
    void arc_to(Vec2 radii, float degrees, bool is_large, bool is_clockwise, Vec2 end);
    void close();

    /// What SVG calls the bounding box, which leaves out control points and the stroke.
    Bounds bounds() const;

private:
    Subpath& open_subpath();

    std::vector<Subpath> subpaths_;
    std::size_t segment_count_ = 0;
    Vec2 pen_;
    bool is_pen_down_ = false;
};

} // namespace flakfall::platform
