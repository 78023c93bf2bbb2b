#include "view/siege/offer_board.hpp"

#include "core/utf8.hpp"
#include "sim/rules/rules.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace flakfall {
namespace {

constexpr Vec2 card_size{290, 350};
constexpr float card_step = 310;
constexpr float padding = 20;
constexpr std::size_t most_lines = 4;
constexpr Rect decline_box = Rect::around({overlay_size.x / 2, 545}, {260, 34});

Rect box_of(std::size_t index, std::size_t offers) {
    const float place = static_cast<float>(index) - static_cast<float>(offers - 1) / 2;
    return Rect::around({overlay_size.x / 2 + place * card_step, 335}, card_size);
}

void draw_line(const DrawContext& context, TextMeasure& measure, const Card::Line& line, Rect row) {
    const Palette& colors = context.look.colors;
    const Color color = line.is_cost ? colors.warning : colors.accent;
    const float y = row.centre().y;
    const float arrow = row.right() - measure.width(line.after, {17, true}) - 13;
    const float before_left = arrow - 13 - measure.width(line.before, {15});
    const std::string label = line.is_cost ? "Cost: " + lower_case(line.label) : line.label;
    context.list.add(Label{label,
                           {row.corner.x, y},
                           fitted({15}, label, before_left - row.corner.x - 6, measure),
                           line.is_cost ? color : colors.text});
    context.list.add(Label{line.before, {before_left, y}, {15}, colors.muted});
    context.list.add(Picture{.image = context.look.images.chevron,
                             .position = {arrow, y},
                             .size = {11, 7},
                             .rotation = 90,
                             .tint = color});
    context.list.add(Label{line.after, {row.right(), y}, {17, true}, color, Align::right});
}

Color edge_of(const Card& card, const Palette& colors) {
    const std::array by_rarity{colors.accent, colors.partner, colors.rare, colors.warning};
    return card.mends ? colors.reward : by_rarity[static_cast<std::size_t>(card.rarity)];
}

/// Such as "RARE  ·  FIRE  ·  LEVEL 1 OF 3".
std::string caption_of(const Card& card) {
    constexpr std::array<const char*, 4> rarities{"", "UNCOMMON", "RARE", "LEGENDARY"};
    std::vector<std::string> parts{rarities[static_cast<std::size_t>(card.rarity)]};
    std::ranges::transform(card.families, std::back_inserter(parts), upper_case);
    parts.push_back(card.levels > 1 ? fmt::format("LEVEL {} OF {}", card.level, card.levels)
                    : card.mends    ? "REPAIR"
                                    : "");
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, "  ·  "));
}

void draw_card(const DrawContext& context, TextMeasure& measure, const Card& card, Rect box,
               bool lit) {
    const Palette& colors = context.look.colors;
    const Color edge = edge_of(card, colors);
    const float middle = box.centre().x;
    const float width = box.size.x - 2 * padding;
    const float top = box.corner.y;
    Color face = mix(colors.panel, edge, lit ? 0.16F : 0.05F);
    face.alpha = Color{}.alpha;
    context.list.add(Panel{box.grown(lit ? 3 : 1), lit ? edge : mix(colors.spent, edge, 0.25F)});
    context.list.add(Panel{box, face});
    context.list.add(Panel{{box.corner, {box.size.x, 4}}, edge});
    context.glow({middle, top + 66}, {190, 130}, edge.faded(0.25F));
    context.list.add(Picture{card.icon, {middle, top + 66}, {80, 80}});
    const std::string title = upper_case(card.title);
    context.list.add(Label{title,
                           {middle, top + 132},
                           fitted({22, true, 0.06F}, title, width, measure),
                           colors.text,
                           Align::centre});
    const std::string caption = caption_of(card);
    context.list.add(Label{caption,
                           {middle, top + 158},
                           fitted({12, false, 0.16F}, caption, width, measure),
                           edge,
                           Align::centre});
    float y = top + 166;
    for (const std::string& text : wrap(card.text, {16}, width, measure)) {
        context.list.add(Label{
            text, {middle, y += 21}, {16}, mix(colors.text, colors.muted, 0.5F), Align::centre});
    }
    constexpr float line_height = 24;
    const std::size_t shown = std::min(card.lines.size(), most_lines);
    y = box.bottom() - 12 - line_height * static_cast<float>(shown);
    if (shown > 0) {
        context.list.add(Panel{{{box.corner.x + padding, y - 6}, {width, 1}}, colors.spent});
    }
    for (std::size_t index = 0; index < shown; ++index, y += line_height) {
        draw_line(context, measure, card.lines[index],
                  {{box.corner.x + padding, y}, {width, line_height}});
    }
}

} // namespace

std::uint8_t pick_at(Vec2 point, std::size_t offers) {
    for (std::size_t index = 0; index < offers; ++index) {
        if (box_of(index, offers).contains(point)) {
            return static_cast<std::uint8_t>(index + 1);
        }
    }
    return decline_box.contains(point) ? PlayerInput::decline : 0;
}

void OfferBoard::observe(const World& world) {
    const auto current = world.offers().empty() ? nullptr : world.blueprints;
    // A drone may still be healing, so the figures are worked out afresh while anything happens.
    if (std::exchange(made_for_, current) == current && world.events.empty()) {
        return;
    }
    cards_.clear();
    for (const Name name : world.offers()) {
        const Upgrade* upgrade = find_named(world.rules->upgrades, name);
        cards_.push_back(upgrade != nullptr ? make_card(world, *upgrade) : Card{});
    }
}

void OfferBoard::draw(const DrawContext& context, TextMeasure& measure, std::size_t lit) const {
    if (cards_.empty()) {
        return;
    }
    const Palette& colors = context.look.colors;

    add_shadowed(
        context.list, colors,
        {"CHOOSE ONE", {overlay_size.x / 2, 112}, {34, true, 0.1F}, colors.text, Align::centre});
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        const Rect box = box_of(index, cards_.size());
        draw_card(context, measure, cards_[index], box, lit == index + 1);
        context.list.add(
            Label{std::to_string(index + 1), box.corner + Vec2{14, 24}, {16, true}, colors.muted});
    }
    const bool declining = lit == PlayerInput::decline;
    add_band(context.list, colors, decline_box, declining ? colors.accent : colors.spent);
    context.list.add(Label{"TAKE NOTHING", decline_box.centre(), caption_style,
                           declining ? colors.text : colors.muted, Align::centre});
}

} // namespace flakfall
