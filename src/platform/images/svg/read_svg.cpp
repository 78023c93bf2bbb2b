#include "platform/images/svg/read_svg.hpp"

#include "platform/error.hpp"
#include "platform/images/svg/elements.hpp"
#include "platform/images/svg/shapes.hpp"

#include <fmt/format.h>

namespace flakfall::platform {
namespace {

bool is_svg_element(pugi::xml_node node) {
    const std::string_view name = node.name();
    return name == "svg" || name.ends_with(":svg");
}

/// The SVG's width and height. A side that is missing or a percentage follows from the `viewBox`,
/// and is 0 without one.
Vec2 stated_size(const SvgProperties& root, const std::optional<Bounds>& view_box) {
    const Vec2 size = point_in(root, "width", "height", {});
    if (!view_box || (size.x > 0 && size.y > 0)) {
        return size;
    }
    const Vec2 shape = view_box->size();
    return shape * (size.x > 0 ? size.x / shape.x : size.y > 0 ? size.y / shape.y : 1);
}

SvgPicture read_picture(SvgDrawing& drawing, pugi::xml_node root) {
    const SvgProperties own = drawing.properties_of(root);
    const std::optional<Bounds> view_box = read_view_box(value_in(own, "viewBox"));
    SvgPicture picture{{{}, stated_size(own, view_box)}};
    SvgSpace space{{}, picture.view.size()};
    if (view_box) {
        space = {fit_view_box(*view_box, picture.view, value_in(own, "preserveAspectRatio")),
                 view_box->size()};
    }
    picture.contents = read_svg_elements(drawing, root, space);
    if (!picture.view.has_area()) {
        picture.view = picture.contents.reach;
    }
    if (!picture.view.has_area() || !std::isnormal(length(picture.view.size()))) {
        throw PlatformError("its <svg> has no width and height");
    }
    refuse_slow_svg(picture);
    return picture;
}

} // namespace

SvgPicture read_svg(std::string_view bytes) {
    pugi::xml_document document;
    // After a mistake, the document holds all that came before it.
    const pugi::xml_parse_result parsed = document.load_buffer(bytes.data(), bytes.size());
    const pugi::xml_node root = document.find_node(is_svg_element);
    if (root.empty()) {
        throw PlatformError(bytes.empty() ? "it is empty"
                                          : "it is not a PNG, JPEG, WebP, GIF or SVG image");
    }
    if (!parsed && bytes.find(fmt::format("</{}", root.name())) == std::string_view::npos) {
        throw PlatformError("it ends before its closing </svg>");
    }
    SvgDrawing drawing{root};
    if (!parsed) {
        const std::string_view sound = bytes.substr(0, static_cast<std::size_t>(parsed.offset));
        drawing.omit(fmt::format("it is not sound XML, and is drawn only as far as line {}: {}",
                                 1 + std::ranges::count(sound, '\n'), parsed.description()),
                     "Mend it, or export it again.");
    }
    SvgPicture picture = read_picture(drawing, root);
    picture.omissions = drawing.omissions();
    return picture;
}

} // namespace flakfall::platform
