#include "platform/images/svg/paint.hpp"

#include "platform/images/svg/shapes.hpp"

#include <fmt/format.h>

namespace flakfall::platform {
namespace {

constexpr int longest_gradient_chain = 8;

SvgPaint::Stop stop_of(Color color, float opacity, float offset = 0) {
    return {offset, color, opacity * static_cast<float>(color.alpha) / 255};
}

/// Sets where a gradient lies, in the units that it is written in. Percentages are of `whole`.
void place_gradient(SvgPaint& paint, SvgProperties& properties, Vec2 whole) {
    if (paint.kind == SvgPaint::Kind::linear) {
        properties.emplace("x2", "100%");
        const Vec2 from = point_in(properties, "x1", "y1", whole);
        const Vec2 along = point_in(properties, "x2", "y2", whole) - from;
        paint.system = {along, {-along.y, along.x}, from};
        return;
    }
    for (const char* name : {"cx", "cy", "r"}) {
        properties.emplace(name, "50%");
    }
    properties.emplace("fx", properties["cx"]);
    properties.emplace("fy", properties["cy"]);
    const Vec2 centre = point_in(properties, "cx", "cy", whole);
    const float radius = read_svg_length(properties["r"], mean_side(whole));
    paint.system = Affine::moving(centre) * Affine::scaling({radius, radius});
    constexpr float farthest_focus = 0.999F;
    paint.focus = move_toward({}, (point_in(properties, "fx", "fy", whole) - centre) / radius,
                              farthest_focus);
}

SvgPaint read_gradient(SvgDrawing& drawing, pugi::xml_node gradient, float opacity,
                       const Bounds& box, const SvgSpace& space) {
    SvgProperties properties;
    SvgPaint paint;
    pugi::xml_node link = gradient;
    for (int links = 0; !link.empty() && links < longest_gradient_chain; ++links) {
        properties.merge(drawing.properties_of(link));
        for (pugi::xml_node stop = paint.stops.empty() ? link.first_child() : pugi::xml_node{};
             !stop.empty(); stop = stop.next_sibling()) {
            const SvgProperties own = drawing.properties_of(stop);
            if (std::string_view{stop.name()} == "stop") {
                paint.stops.push_back(
                    stop_of(drawing.color_of(
                                value_in(own, "stop-color", "black"),
                                value_in(own, "color", value_in(properties, "color", "black"))),
                            opacity * read_share(value_in(own, "stop-opacity", "1")),
                            std::max(read_share(value_in(own, "offset")),
                                     paint.stops.empty() ? 0 : paint.stops.back().offset)));
            }
        }
        link = drawing.linked_from(link);
    }
    const bool fits_box = value_in(properties, "gradientUnits") != "userSpaceOnUse";
    if (paint.stops.empty() || (fits_box && !box.has_area())) {
        return {};
    }
    if (read_share(value_in(properties, "fr")) > 0) {
        drawing.omit("a gradient's inner radius, fr, is not followed",
                     "Move its first stop instead.");
    }
    using Kind = SvgPaint::Kind;
    using Spread = SvgPaint::Spread;
    const std::string_view spread = value_in(properties, "spreadMethod");
    paint.spread = spread == "reflect"  ? Spread::reflect
                   : spread == "repeat" ? Spread::repeat
                                        : Spread::pad;
    paint.kind =
        std::string_view{gradient.name()} == "radialGradient" ? Kind::radial : Kind::linear;
    place_gradient(paint, properties, fits_box ? Vec2{1, 1} : space.viewport);
    if (paint.system.x_axis == Vec2{}) {
        return {Kind::color, {paint.stops.back()}};
    }
    paint.system = space.to_picture * (fits_box ? Affine::onto(box) : Affine{}) *
                   read_svg_transform(value_in(properties, "gradientTransform")) * paint.system;
    return paint;
}

std::vector<float> read_dashes(std::string_view list, float whole) {
    std::vector<float> dashes;
    for (skip_separators(list); !list.empty(); skip_separators(list)) {
        const std::string_view word = list.substr(0, list.find_first_of(", \t\r\n"));
        dashes.push_back(std::abs(read_svg_length(word, whole)));
        list.remove_prefix(word.size());
    }
    const bool has_length = std::ranges::any_of(dashes, [](float dash) { return dash > 0; });
    return has_length ? dashes : std::vector<float>{};
}

} // namespace

float read_share(std::string_view written) {
    return clamp01(read_svg_length(written, 1));
}

SvgPaint read_paint(SvgDrawing& drawing, const SvgStyle& style, const std::string& part,
                    const Bounds& box, const SvgSpace& space) {
    std::string_view value = style.inherited(part, part == "fill" ? "black" : "none");
    const float opacity = read_share(style.inherited(part + "-opacity", "1"));
    if (value.starts_with("url(")) {
        const pugi::xml_node named = drawing.find(value);
        if (std::string_view{named.name()}.ends_with("Gradient")) {
            return read_gradient(drawing, named, opacity, box, space);
        }
        std::string_view fallback = value.substr(value.find(')') + 1);
        skip_separators(fallback);
        if (!named.empty() || fallback.empty()) {
            drawing.omit(named.empty()
                             ? fmt::format("the {} {:.40} is not in the file", part, value)
                             : fmt::format("a {} of <{:.40}> is not drawn", part, named.name()),
                         "Use a colour or a gradient, or export the picture as PNG.");
            return {};
        }
        value = fallback;
    }
    if (value == "none") {
        return {};
    }
    return {SvgPaint::Kind::color,
            {stop_of(drawing.color_of(value, style.inherited("color", "black")), opacity)}};
}

SvgStroke read_stroke(SvgDrawing& drawing, const SvgStyle& style, const Bounds& box,
                      const SvgSpace& space) {
    SvgPaint paint = read_paint(drawing, style, "stroke", box, space);
    if (paint.kind == SvgPaint::Kind::none) {
        return {};
    }
    const float whole = mean_side(space.viewport);
    const auto measure = [&](const char* name, const char* usual) {
        return read_svg_length(style.inherited(name, usual), whole);
    };
    const float width = measure("stroke-width", "1");
    if (!(width > 0)) {
        return {};
    }
    using Cap = SvgStroke::Cap;
    using Join = SvgStroke::Join;
    const std::string_view cap = style.inherited("stroke-linecap");
    const std::string_view join = style.inherited("stroke-linejoin");
    return {std::move(paint),
            width,
            std::max(measure("stroke-miterlimit", "4"), 1.0F),
            cap == "round"    ? Cap::round
            : cap == "square" ? Cap::square
                              : Cap::butt,
            join == "round"   ? Join::round
            : join == "bevel" ? Join::bevel
                              : Join::miter,
            read_dashes(style.inherited("stroke-dasharray"), whole),
            measure("stroke-dashoffset", "0")};
}

} // namespace flakfall::platform
