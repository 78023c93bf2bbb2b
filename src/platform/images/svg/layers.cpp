#include "platform/images/svg/layers.hpp"

#include <utility>

namespace flakfall::platform {
namespace {

/// How far a stroke can reach from its line, in widths.
float widths_reached(const SvgStroke& stroke) {
    constexpr float longest_miter = 20;
    constexpr float square_corner = 1.5F;
    const bool has_miters = stroke.join == SvgStroke::Join::miter;
    return std::clamp(has_miters ? stroke.miter_limit : 0, square_corner, longest_miter) / 2;
}

void put_on_top(SvgLayer& layer, SvgShape shape) {
    layer.reach.add(shape.reach);
    layer.shapes.push_back(std::move(shape));
}

/// The group's only shape, if that has a fill or a stroke but not both.
SvgShape* only_paint_in(SvgLayer& group) {
    if (!group.groups.empty() || group.shapes.size() != 1) {
        return nullptr;
    }
    SvgShape& shape = group.shapes[0];
    return shape.fill.kind == SvgPaint::Kind::none || shape.stroke.width == 0 ? &shape : nullptr;
}

} // namespace

void add_shape(SvgLayer& layer, SvgShape shape) {
    shape.reach = {};
    for (const Outline::Subpath& subpath : shape.outline.subpaths()) {
        shape.reach.add(shape.to_picture(
            subpath.hull().grown(shape.stroke.width * widths_reached(shape.stroke))));
    }
    const bool is_painted = shape.fill.kind != SvgPaint::Kind::none || shape.stroke.width > 0;
    if (is_painted && shape.reach.has_area() && std::isfinite(length(shape.reach.size()))) {
        put_on_top(layer, std::move(shape));
    }
}

void add_group(SvgLayer& layer, SvgLayer group) {
    if (!group.reach.has_area() || group.opacity == 0) {
        return;
    }
    // Where nothing overlaps within a group, it needs no canvas of its own.
    if (SvgShape* shape = only_paint_in(group); shape != nullptr && group.masks.empty()) {
        shape->opacity *= group.opacity;
        put_on_top(layer, std::move(*shape));
    } else {
        layer.reach.add(group.reach);
        group.shapes_below = layer.shapes.size();
        layer.groups.push_back(std::move(group));
    }
}

void add_mask(SvgLayer& layer, SvgLayer mask) {
    layer.reach = layer.reach.within(mask.reach);
    layer.masks.push_back(std::move(mask));
}

SvgLayer rectangular_mask(const Bounds& box, const Affine& to_picture) {
    SvgLayer mask;
    if (box.has_area()) {
        add_shape(mask, {Outline::rectangle(box), to_picture, solid_white()});
    }
    return mask;
}

SvgPaint solid_white() {
    return {SvgPaint::Kind::color, {{.color = {255, 255, 255}}}};
}

} // namespace flakfall::platform
