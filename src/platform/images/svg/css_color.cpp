#include "platform/images/svg/css_color.hpp"

#include "core/utf8.hpp"
#include "platform/images/svg/geometry.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

namespace flakfall::platform {
namespace {

constexpr std::string_view color_names =
    " aliceblue=f0f8ff antiquewhite=faebd7 aqua=00ffff aquamarine=7fffd4 azure=f0ffff beige=f5f5dc"
    " bisque=ffe4c4 black=000000 blanchedalmond=ffebcd blue=0000ff blueviolet=8a2be2 brown=a52a2a"
    " burlywood=deb887 cadetblue=5f9ea0 chartreuse=7fff00 chocolate=d2691e coral=ff7f50"
    " cornflowerblue=6495ed cornsilk=fff8dc crimson=dc143c cyan=00ffff darkblue=00008b"
    " darkcyan=008b8b darkgoldenrod=b8860b darkgray=a9a9a9 darkgreen=006400 darkgrey=a9a9a9"
    " darkkhaki=bdb76b darkmagenta=8b008b darkolivegreen=556b2f darkorange=ff8c00"
    " darkorchid=9932cc darkred=8b0000 darksalmon=e9967a darkseagreen=8fbc8f darkslateblue=483d8b"
    " darkslategray=2f4f4f darkslategrey=2f4f4f darkturquoise=00ced1 darkviolet=9400d3"
    " deeppink=ff1493 deepskyblue=00bfff dimgray=696969 dimgrey=696969 dodgerblue=1e90ff"
    " firebrick=b22222 floralwhite=fffaf0 forestgreen=228b22 fuchsia=ff00ff gainsboro=dcdcdc"
    " ghostwhite=f8f8ff gold=ffd700 goldenrod=daa520 gray=808080 green=008000 greenyellow=adff2f"
    " grey=808080 honeydew=f0fff0 hotpink=ff69b4 indianred=cd5c5c indigo=4b0082 ivory=fffff0"
    " khaki=f0e68c lavender=e6e6fa lavenderblush=fff0f5 lawngreen=7cfc00 lemonchiffon=fffacd"
    " lightblue=add8e6 lightcoral=f08080 lightcyan=e0ffff lightgoldenrodyellow=fafad2"
    " lightgray=d3d3d3 lightgreen=90ee90 lightgrey=d3d3d3 lightpink=ffb6c1 lightsalmon=ffa07a"
    " lightseagreen=20b2aa lightskyblue=87cefa lightslategray=778899 lightslategrey=778899"
    " lightsteelblue=b0c4de lightyellow=ffffe0 lime=00ff00 limegreen=32cd32 linen=faf0e6"
    " magenta=ff00ff maroon=800000 mediumaquamarine=66cdaa mediumblue=0000cd mediumorchid=ba55d3"
    " mediumpurple=9370db mediumseagreen=3cb371 mediumslateblue=7b68ee mediumspringgreen=00fa9a"
    " mediumturquoise=48d1cc mediumvioletred=c71585 midnightblue=191970 mintcream=f5fffa"
    " mistyrose=ffe4e1 moccasin=ffe4b5 navajowhite=ffdead navy=000080 oldlace=fdf5e6 olive=808000"
    " olivedrab=6b8e23 orange=ffa500 orangered=ff4500 orchid=da70d6 palegoldenrod=eee8aa"
    " palegreen=98fb98 paleturquoise=afeeee palevioletred=db7093 papayawhip=ffefd5"
    " peachpuff=ffdab9 peru=cd853f pink=ffc0cb plum=dda0dd powderblue=b0e0e6 purple=800080"
    " rebeccapurple=663399 red=ff0000 rosybrown=bc8f8f royalblue=4169e1 saddlebrown=8b4513"
    " salmon=fa8072 sandybrown=f4a460 seagreen=2e8b57 seashell=fff5ee sienna=a0522d silver=c0c0c0"
    " skyblue=87ceeb slateblue=6a5acd slategray=708090 slategrey=708090 snow=fffafa"
    " springgreen=00ff7f steelblue=4682b4 tan=d2b48c teal=008080 thistle=d8bfd8 tomato=ff6347"
    " turquoise=40e0d0 violet=ee82ee wheat=f5deb3 white=ffffff whitesmoke=f5f5f5 yellow=ffff00"
    " yellowgreen=9acd32 transparent=00000000";

std::optional<Color> from_digits(std::string_view digits) {
    const std::size_t width = digits.size() <= 4 ? 1 : 2;
    if (digits.size() != 3 * width && digits.size() != 4 * width) {
        return std::nullopt;
    }
    std::array<std::uint8_t, 4> parts{0, 0, 0, 255};
    for (std::size_t part = 0; part < digits.size() / width; ++part) {
        const char* first = digits.data() + part * width;
        if (std::from_chars(first, first + width, parts[part], 16).ptr != first + width) {
            return std::nullopt;
        }
        parts[part] = static_cast<std::uint8_t>(parts[part] * (width == 1 ? 0x11 : 1));
    }
    return Color{parts[0], parts[1], parts[2], parts[3]};
}

std::optional<Color> from_arguments(std::string arguments) {
    std::ranges::replace_if(
        arguments, [](char letter) { return letter == ',' || letter == '/' || letter == ')'; },
        ' ');
    std::array<std::string, 4> words{"", "", "", "1"};
    std::istringstream{arguments} >> words[0] >> words[1] >> words[2] >> words[3];
    const auto byte = [](double value) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0, 255.0)));
    };
    if (words[2].empty()) {
        return std::nullopt;
    }
    return Color{byte(read_svg_length(words[0], 255)), byte(read_svg_length(words[1], 255)),
                 byte(read_svg_length(words[2], 255)), byte(255 * read_svg_length(words[3], 1))};
}

} // namespace

std::optional<Color> read_css_color(std::string_view written) {
    const std::string text = lower_case(written);
    if (text.starts_with('#')) {
        return from_digits(std::string_view{text}.substr(1, text.find(' ') - 1));
    }
    if (text.starts_with("rgb(") || text.starts_with("rgba(")) {
        return from_arguments(text.substr(text.find('(') + 1));
    }
    const std::size_t named = color_names.find(' ' + text + '=');
    if (named == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view rest = color_names.substr(named + text.size() + 2);
    return from_digits(rest.substr(0, rest.find(' ')));
}

} // namespace flakfall::platform
