#include "view/siege/card_face.hpp"

#include "core/utf8.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall::view {
namespace {

constexpr float padding = 16;
constexpr std::size_t most_lines = 4;

void draw_line(const DrawContext& context, TextMeasure& measure, const CardDescription::Line& line,
               Rect row) {
    const Palette& colors = context.look.colors;
    const Color color = line.is_cost ? colors.warning : colors.accent;
    const float y = row.centre().y;
    const std::string& figure = line.change.empty() ? line.after : line.change;
    context.list.add(Label{figure, {row.right(), y}, {17, true}, color, Align::right});
    float left = row.right() - measure.width(figure, {17, true});
    if (line.change.empty() && !line.before.empty()) {
        const Vec2 tip{left - 6, y};
        for (const Vec2 tail : {Vec2{-13, 0}, Vec2{-5, -4}, Vec2{-5, 4}}) {
            context.list.add(Stroke{tip + tail, tip, 1.6F, colors.muted});
        }
        left -= 25 + measure.width(line.before, {15});
        context.list.add(Label{line.before, {left, y}, {15}, colors.muted});
    }
    context.list.add(Label{line.label,
                           {row.corner.x, y},
                           fitted({15}, line.label, left - row.corner.x - 6, measure),
                           line.is_cost ? color : colors.text});
}

Color edge_of(const CardDescription& card, const Palette& colors) {
    const std::array by_rarity{colors.accent, colors.partner, colors.rare, colors.warning};
    return card.mends ? colors.reward : by_rarity[static_cast<std::size_t>(card.rarity)];
}

/// The line under a card's title, such as "RARE  ·  FIRE  ·  LEVEL 1 OF 3".
std::string caption_of(const CardDescription& card) {
    constexpr std::array<const char*, 4> rarities{"", "UNCOMMON", "RARE", "LEGENDARY"};
    std::vector<std::string> parts{
        card.evolution ? "EVOLUTION" : rarities[static_cast<std::size_t>(card.rarity)]};
    std::ranges::transform(card.families, std::back_inserter(parts), upper_case);
    parts.push_back(card.levels > 1 ? fmt::format("LEVEL {} OF {}", card.level, card.levels)
                    : card.mends    ? "REPAIR"
                                    : "");
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, "  ·  "));
}

/// Draws as many of a card's prospects as fit in `room`, from the bottom up.
void draw_prospects(const DrawContext& context, TextMeasure& measure, const CardDescription& card,
                    Rect room) {
    constexpr TextStyle style{13};
    constexpr float line_height = 16;
    constexpr float indent = 44;
    const Palette& colors = context.look.colors;
    float bottom = room.bottom();
    for (const CardDescription::Prospect& prospect : card.prospects) {
        const std::vector<std::string> lines =
            wrap(prospect.text, style, room.size.x - indent - 8, measure);
        const float text_height = line_height * static_cast<float>(lines.size());
        const float height = std::max(text_height + 8, 34.0F);
        if (bottom - height < room.corner.y) {
            return;
        }
        bottom -= height;
        const Rect row{{room.corner.x, bottom}, {room.size.x, height - 1}};
        context.list.add(Panel{row, prospect.is_reached ? colors.reward.faded(0.2F)
                                                        : colors.border.faded(0.45F)});
        context.list.add(
            Picture{prospect.icon, {row.corner.x + indent / 2, row.centre().y}, {26, 26}});
        float y = row.centre().y - (text_height + line_height) / 2;
        for (const std::string& line : lines) {
            context.list.add(
                Label{line,
                      {row.corner.x + indent, y += line_height},
                      style,
                      prospect.is_reached ? colors.reward : mix(colors.text, colors.muted, 0.6F)});
        }
    }
}

} // namespace

void draw_card(const DrawContext& context, TextMeasure& measure, const CardDescription& card,
               Rect box, bool lit) {
    const Palette& colors = context.look.colors;
    const Color edge = edge_of(card, colors);
    const float middle = box.centre().x;
    const float width = box.size.x - 2 * padding;
    const float top = box.corner.y;
    Color face = mix(colors.panel, edge, (lit ? 0.16F : 0.05F) + (card.evolution ? 0.08F : 0));
    face.alpha = Color{}.alpha;
    if (card.evolution) {
        context.glow(box.centre(), box.size * 1.9F, edge.faded(0.4F + 0.3F * context.pulse(0.6F)));
    }
    context.list.add(Panel{box.grown(lit ? 3 : 1),
                           lit || card.evolution ? edge : mix(colors.spent, edge, 0.25F)});
    context.list.add(Panel{box, face});
    context.list.add(Panel{{box.corner, {box.size.x, 4}}, edge});
    context.glow({middle, top + 52}, {190, 110}, edge.faded(0.25F));
    context.list.add(Picture{card.icon, {middle, top + 52}, {76, 76}});
    const std::string title = upper_case(card.title);
    context.list.add(Label{title,
                           {middle, top + 110},
                           fitted({22, true, 0.06F}, title, width, measure),
                           colors.text,
                           Align::centre});
    const std::string caption = caption_of(card);
    context.list.add(Label{caption,
                           {middle, top + 133},
                           fitted({12, false, 0.16F}, caption, width, measure),
                           edge,
                           Align::centre});
    float y = top + 140;
    for (const std::string& text : wrap(card.text, {16}, width, measure)) {
        context.list.add(Label{text, {middle, y += 20}, {16}, colors.text, Align::centre});
    }
    y += 16;
    constexpr float line_height = 22;
    for (const CardDescription::Line& line :
         std::span{card.lines}.first(std::min(card.lines.size(), most_lines))) {
        draw_line(context, measure, line, {{box.corner.x + padding, y}, {width, line_height}});
        y += line_height;
    }
    draw_prospects(context, measure, card, {{box.corner.x, y}, {box.size.x, box.bottom() - y}});
}

} // namespace flakfall::view
