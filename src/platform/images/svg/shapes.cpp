#include "platform/images/svg/shapes.hpp"

#include "platform/images/svg/limits.hpp"

#include <array>
#include <utility>

namespace flakfall::platform {
namespace {

using PathArguments = std::array<float, 7>;

/// Takes the arguments of a lower-case path command off `data`. Returns nothing if the command is
/// unknown or lacks an argument.
std::optional<PathArguments> take_arguments(char command, std::string_view& data) {
    constexpr std::string_view commands = "zhvmltsqca";
    constexpr std::array<std::size_t, commands.size()> counts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
    const std::size_t known = commands.find(command);
    if (known == std::string_view::npos) {
        return std::nullopt;
    }
    PathArguments arguments{};
    for (std::size_t place = 0; place < counts[known]; ++place) {
        skip_separators(data);
        // An arc's two flags are one digit each, and optimisers write nothing between them.
        const bool is_flag = command == 'a' && (place == 3 || place == 4);
        std::string_view flag = data.substr(0, 1);
        data.remove_prefix(is_flag ? flag.size() : 0);
        const std::optional<float> number = take_number(is_flag ? flag : data);
        if (!number) {
            return std::nullopt;
        }
        arguments[place] = *number;
    }
    return arguments;
}

Outline read_path(std::string_view data) {
    Outline outline;
    char command = 0;
    bool is_relative = false;
    // A smooth curve mirrors the last control point, but only that of a curve of its own degree.
    std::optional<Vec2> cubic_control;
    std::optional<Vec2> quadratic_control;
    for (skip_separators(data); !data.empty() && outline.segment_count() <= most_svg_segments;
         skip_separators(data)) {
        if (data.front() >= 'A') {
            is_relative = data.front() >= 'a';
            command = static_cast<char>(data.front() | ('a' - 'A'));
            data.remove_prefix(1);
        } else if (command == 'z') {
            break;
        }
        const std::optional<PathArguments> arguments = take_arguments(command, data);
        if (!arguments) {
            break;
        }
        const PathArguments& given = *arguments;
        const Vec2 pen = outline.pen();
        const Vec2 base = is_relative ? pen : Vec2{};
        const auto point = [&](std::size_t at) { return base + Vec2{given[at], given[at + 1]}; };
        const Vec2 smooth_cubic = pen * 2 - std::exchange(cubic_control, {}).value_or(pen);
        const Vec2 smooth_quadratic = pen * 2 - std::exchange(quadratic_control, {}).value_or(pen);
        const auto cubic = [&](Vec2 first, Vec2 second, Vec2 end) {
            outline.curve_to(first, second, end);
            cubic_control = second;
        };
        const auto quadratic = [&](Vec2 control, Vec2 end) {
            outline.curve_to(mix(pen, control, 2.0F / 3), mix(end, control, 2.0F / 3), end);
            quadratic_control = control;
        };
        switch (command) {
        case 'm':
            outline.move_to(point(0));
            command = 'l';
            break;
        case 'l': outline.line_to(point(0)); break;
        case 'h': outline.line_to({base.x + given[0], pen.y}); break;
        case 'v': outline.line_to({pen.x, base.y + given[0]}); break;
        case 'c': cubic(point(0), point(2), point(4)); break;
        case 's': cubic(smooth_cubic, point(0), point(2)); break;
        case 'q': quadratic(point(0), point(2)); break;
        case 't': quadratic(smooth_quadratic, point(0)); break;
        case 'a':
            outline.arc_to({given[0], given[1]}, given[2], given[3] != 0, given[4] != 0, point(5));
            break;
        default: outline.close();
        }
    }
    return outline;
}

/// Reads `rx` and `ry`. A radius that is missing or `auto` is as long as the other.
Vec2 radii_in(const SvgProperties& properties, Vec2 viewport) {
    const Vec2 radii = point_in(properties, "rx", "ry", viewport);
    const auto is_given = [&](const char* name) {
        return value_in(properties, name, "auto") != "auto";
    };
    return {is_given("rx") ? radii.x : radii.y, is_given("ry") ? radii.y : radii.x};
}

} // namespace

Vec2 point_in(const SvgProperties& properties, std::string_view x, std::string_view y,
              Vec2 viewport) {
    return {read_svg_length(value_in(properties, x), viewport.x),
            read_svg_length(value_in(properties, y), viewport.y)};
}

Outline read_outline(std::string_view tag, const SvgProperties& properties, Vec2 viewport) {
    if (tag == "path") {
        const std::string_view data = value_in(properties, "d");
        return read_path(
            data.substr(data.starts_with("path(") ? data.find_first_of("'\"") + 1 : 0));
    }
    if (tag == "polyline" || tag == "polygon") {
        return read_path(std::string{"M"}
                             .append(value_in(properties, "points"))
                             .append(tag == "polygon" ? "z" : ""));
    }
    if (tag == "line") {
        Outline line;
        line.move_to(point_in(properties, "x1", "y1", viewport));
        line.line_to(point_in(properties, "x2", "y2", viewport));
        return line;
    }
    const float radius = read_svg_length(value_in(properties, "r"), mean_side(viewport));
    const Vec2 radii = tag == "circle" ? Vec2{radius, radius} : radii_in(properties, viewport);
    const Vec2 corner = tag == "rect" ? point_in(properties, "x", "y", viewport)
                                      : point_in(properties, "cx", "cy", viewport) - radii;
    const Vec2 size = tag == "rect" ? point_in(properties, "width", "height", viewport) : radii * 2;
    const Bounds box{corner, corner + size};
    return box.has_area() ? Outline::rectangle(box, radii) : Outline{};
}

} // namespace flakfall::platform
