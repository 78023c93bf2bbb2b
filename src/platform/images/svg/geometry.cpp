#include "platform/images/svg/geometry.hpp"

#include <array>
#include <numbers>
#include <utility>

namespace flakfall::platform {
namespace {

constexpr double radians_a_degree = std::numbers::pi / 180;

bool has_digit_at(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

std::size_t sign_length(std::string_view text) {
    return text.starts_with('-') || text.starts_with('+') ? 1 : 0;
}

/// Appends the digits at the front of `text` to `value`, and gives their count.
int take_digits(std::string_view& text, double& value) {
    int count = 0;
    for (; has_digit_at(text, 0); text.remove_prefix(1), ++count) {
        value = 10 * value + (text.front() - '0');
    }
    return count;
}

Affine transform_named(std::string_view name, std::string_view arguments) {
    std::array<float, 6> given{};
    std::size_t count = 0;
    for (std::optional<float> number; count < given.size() && (number = take_number(arguments));) {
        given[count++] = *number;
        // CSS writes units, as in `rotate(30deg)`.
        arguments.remove_prefix(std::min(arguments.find_first_not_of("degpx"), arguments.size()));
    }
    const auto slope = [&] { return static_cast<float>(std::tan(given[0] * radians_a_degree)); };
    if (name == "matrix" && count == given.size()) {
        return {{given[0], given[1]}, {given[2], given[3]}, {given[4], given[5]}};
    }
    if (name == "translate") {
        return Affine::moving({given[0], given[1]});
    }
    if (name == "scale") {
        return Affine::scaling({given[0], given[count > 1 ? 1 : 0]});
    }
    if (name == "rotate") {
        const Vec2 centre{given[1], given[2]};
        return Affine::moving(centre) * Affine::turning(given[0]) * Affine::moving(centre * -1);
    }
    return {{1, name == "skewY" ? slope() : 0}, {name == "skewX" ? slope() : 0, 1}};
}

} // namespace

void Bounds::add(const Bounds& other) {
    if (other.has_points()) {
        least = {std::min(least.x, other.least.x), std::min(least.y, other.least.y)};
        most = {std::max(most.x, other.most.x), std::max(most.y, other.most.y)};
    }
}

Bounds Bounds::within(const Bounds& other) const {
    const Bounds shared{{std::max(least.x, other.least.x), std::max(least.y, other.least.y)},
                        {std::min(most.x, other.most.x), std::min(most.y, other.most.y)}};
    return shared.has_points() ? shared : Bounds{};
}

Affine Affine::turning(float degrees) {
    const auto cosine = static_cast<float>(std::cos(degrees * radians_a_degree));
    const auto sine = static_cast<float>(std::sin(degrees * radians_a_degree));
    return {{cosine, sine}, {-sine, cosine}};
}

Bounds Affine::operator()(const Bounds& box) const {
    Bounds mapped;
    if (box.has_points()) {
        for (const Vec2 corner :
             {box.least, box.most, {box.least.x, box.most.y}, {box.most.x, box.least.y}}) {
            mapped.add((*this)(corner));
        }
    }
    return mapped;
}

Affine Affine::inverse() const {
    const float area = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
    return Affine{Vec2{y_axis.y, -x_axis.y} / area, Vec2{-y_axis.x, x_axis.x} / area} *
           moving(origin * -1);
}

void skip_separators(std::string_view& list) {
    while (!list.empty() && (list.front() == ',' || static_cast<unsigned char>(list[0]) <= ' ')) {
        list.remove_prefix(1);
    }
}

// `strtod` would read "0x1" and "inf" too, and the browser's library has no `from_chars` for
// floats.
std::optional<float> take_number(std::string_view& list) {
    skip_separators(list);
    std::string_view rest = list.substr(sign_length(list));
    if (!has_digit_at(rest, rest.starts_with('.') ? 1 : 0)) {
        return std::nullopt;
    }
    double value = 0;
    double exponent = 0;
    take_digits(rest, value);
    if (rest.starts_with('.')) {
        rest.remove_prefix(1);
        exponent -= take_digits(rest, value);
    }
    if ((rest.starts_with('e') || rest.starts_with('E')) &&
        has_digit_at(rest, 1 + sign_length(rest.substr(1)))) {
        const bool is_negative = rest[1] == '-';
        rest.remove_prefix(1 + sign_length(rest.substr(1)));
        double written = 0;
        take_digits(rest, written);
        exponent += is_negative ? -written : written;
    }
    constexpr double largest = 1e30;
    value = std::fmin(exponent == 0 ? value : value * std::pow(10, exponent), largest);
    return static_cast<float>(std::exchange(list, rest).starts_with('-') ? -value : value);
}

float read_svg_length(std::string_view written, float whole) {
    constexpr float inch = 96;
    constexpr std::array<std::pair<std::string_view, float>, 7> units{{{"in", inch},
                                                                       {"cm", inch / 2.54F},
                                                                       {"mm", inch / 25.4F},
                                                                       {"pt", inch / 72},
                                                                       {"pc", inch / 6},
                                                                       {"em", 16},
                                                                       {"ex", 8}}};
    const float number = take_number(written).value_or(0);
    for (const auto& [unit, pixels] : units) {
        if (written.starts_with(unit)) {
            return number * pixels;
        }
    }
    return written.starts_with('%') ? number * whole / 100 : number;
}

Affine read_svg_transform(std::string_view written) {
    Affine all;
    for (std::size_t end = written.find(')'); end != std::string_view::npos;
         end = written.find(')')) {
        std::string_view call = written.substr(0, end);
        skip_separators(call);
        all = all * transform_named(call.substr(0, call.find_first_of(" (")),
                                    call.substr(call.find('(') + 1));
        written.remove_prefix(end + 1);
    }
    return all;
}

std::optional<Bounds> read_view_box(std::string_view written) {
    const auto next = [&] { return take_number(written).value_or(0); };
    const Vec2 corner{next(), next()};
    const Bounds box{corner, corner + Vec2{next(), next()}};
    return box.has_area() ? std::optional{box} : std::nullopt;
}

Affine fit_view_box(const Bounds& view_box, const Bounds& viewport, std::string_view aspect) {
    const auto says = [&](const char* word) { return aspect.find(word) != std::string_view::npos; };
    const Vec2 size = view_box.size();
    Vec2 scale{viewport.size().x / size.x, viewport.size().y / size.y};
    if (!says("none")) {
        scale.x = scale.y = says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    }
    const auto share = [&](const char* start, const char* end) {
        return says(start) ? 0.0F : says(end) ? 1.0F : 0.5F;
    };
    const Vec2 spare = viewport.size() - Affine::scaling(scale)(size);
    const Vec2 margin{spare.x * share("xMin", "xMax"), spare.y * share("YMin", "YMax")};
    return Affine::moving(viewport.least + margin) * Affine::scaling(scale) *
           Affine::moving(view_box.least * -1);
}

} // namespace flakfall::platform
