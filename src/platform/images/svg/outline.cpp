#include "platform/images/svg/outline.hpp"

#include <numbers>

namespace flakfall::platform {

Vec2 Outline::Segment::point_at(Vec2 start, float share) const {
    const Vec2 middle = mix(first_control, second_control, share);
    return mix(mix(mix(start, first_control, share), middle, share),
               mix(middle, mix(second_control, end, share), share), share);
}

int Outline::Segment::pieces(Vec2 start, float tolerance) const {
    constexpr float most_pieces = 64;
    const float bend = std::max(length(start - first_control * 2 + second_control),
                                length(first_control - second_control * 2 + end));
    return static_cast<int>(std::fmin(std::sqrt(bend / tolerance) + 1, most_pieces));
}

Bounds Outline::Subpath::hull() const {
    Bounds box{start, start};
    for (const Segment& segment : segments) {
        for (const Vec2 point : {segment.first_control, segment.second_control, segment.end}) {
            box.add(point);
        }
    }
    return box;
}

Outline Outline::rectangle(const Bounds& box, Vec2 radii) {
    // How far along its tangent the control point of a quarter circle lies.
    constexpr float reach = 0.55228475F;
    radii = {std::min(radii.x, box.size().x / 2), std::min(radii.y, box.size().y / 2)};
    radii = radii.x > 0 && radii.y > 0 ? radii : Vec2{};
    Outline outline;
    const auto round = [&](Vec2 corner, Vec2 before, Vec2 after) {
        outline.line_to(corner + before);
        if (radii != Vec2{}) {
            outline.curve_to(corner + before * (1 - reach), corner + after * (1 - reach),
                             corner + after);
        }
    };
    outline.move_to(box.least + Vec2{radii.x, 0});
    round({box.most.x, box.least.y}, {-radii.x, 0}, {0, radii.y});
    round(box.most, {0, -radii.y}, {-radii.x, 0});
    round({box.least.x, box.most.y}, {radii.x, 0}, {0, -radii.y});
    round(box.least, {0, radii.y}, {radii.x, 0});
    outline.close();
    return outline;
}

Outline::Subpath& Outline::open_subpath() {
    if (!is_pen_down_) {
        subpaths_.push_back({pen_});
        is_pen_down_ = true;
    }
    ++segment_count_;
    return subpaths_.back();
}

void Outline::move_to(Vec2 point) {
    pen_ = point;
    is_pen_down_ = false;
}

void Outline::line_to(Vec2 end) {
    open_subpath().segments.push_back({pen_, end, end, true});
    pen_ = end;
}

void Outline::curve_to(Vec2 first_control, Vec2 second_control, Vec2 end) {
    open_subpath().segments.push_back({first_control, second_control, end});
    pen_ = end;
}

void Outline::arc_to(Vec2 radii, float degrees, bool is_large, bool is_clockwise, Vec2 end) {
    constexpr float pi = std::numbers::pi_v<float>;
    radii = {std::abs(radii.x), std::abs(radii.y)};
    // Half of the chord, in the system where the ellipse is a circle of radius 1.
    Vec2 half =
        (Affine::scaling({1 / radii.x, 1 / radii.y}) * Affine::turning(-degrees))((end - pen_) / 2);
    if (!std::isnormal(length(half))) {
        line_to(end);
        return;
    }
    if (const float excess = length(half); excess > 1) {
        radii = radii * excess;
        half = half / excess;
    }
    const float sine = std::min(length(half), 1.0F);
    const float small_sweep = 2 * std::asin(sine);
    const float sweep =
        (is_large ? 2 * pi - small_sweep : small_sweep) * (is_clockwise ? 1.0F : -1.0F);
    const Vec2 to_centre = normalized({-half.y, half.x}) * std::sqrt(1 - sine * sine) *
                           (is_large == is_clockwise ? -1.0F : 1.0F);
    Vec2 spoke = (half + to_centre) * -1;
    const Affine from_circle = Affine::turning(degrees) * Affine::scaling(radii);
    const Vec2 centre = pen_ - from_circle(spoke);

    const int pieces = static_cast<int>(std::abs(sweep) / (pi / 2)) + 1;
    const float step = sweep / static_cast<float>(pieces);
    const Affine onward = Affine::turning(step * 180 / pi);
    const auto tangent = [&] {
        return from_circle(Vec2{-spoke.y, spoke.x} * (std::tan(step / 4) * 4 / 3));
    };
    for (int piece = 1; piece <= pieces; ++piece) {
        const Vec2 first_control = pen_ + tangent();
        spoke = onward(spoke);
        const Vec2 reached = piece == pieces ? end : centre + from_circle(spoke);
        curve_to(first_control, reached - tangent(), reached);
    }
}

void Outline::close() {
    Subpath& subpath = open_subpath();
    subpath.is_closed = true;
    move_to(subpath.start);
}

Bounds Outline::bounds() const {
    constexpr int samples = 12;
    Bounds box;
    for (const Subpath& subpath : subpaths_) {
        Vec2 from = subpath.start;
        box.add(from);
        for (const Segment& segment : subpath.segments) {
            for (int sample = 1; sample < samples && !segment.is_line; ++sample) {
                box.add(segment.point_at(from, static_cast<float>(sample) / samples));
            }
            box.add(from = segment.end);
        }
    }
    return box;
}

} // namespace flakfall::platform
