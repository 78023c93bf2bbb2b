#include "view/siege/offer_board.hpp"

#include "core/utf8.hpp"
#include "sim/rules/rules.hpp"
#include "sim/siege/upgrades.hpp"
#include "view/lettering.hpp"
#include "view/siege/card_face.hpp"
#include "view/siege/wave_preview.hpp"

#include <fmt/format.h>

namespace flakfall::view {
namespace {

struct ShopButton {
    Name icon{};
    std::string title{};
    int price = 0; ///< Negative if the button pays scrap.
    bool is_of_use = true;
};

void draw_shop_button(const DrawContext& context, TextMeasure& measure, const ShopButton& button,
                      Rect box, bool lit) {
    const Palette& colors = context.look.colors;
    const bool affordable = button.price <= context.world.statistics.scrap;
    const float strength = button.is_of_use && affordable ? 1 : 0.4F;
    Color face = mix(colors.panel, colors.accent, lit ? 0.16F : 0.04F);
    face.alpha = Color{}.alpha;
    context.list.add(Panel{box.grown(lit ? 2 : 1), lit ? colors.accent : colors.spent});
    context.list.add(Panel{box, face});
    const float y = box.centre().y;
    context.list.add(Picture{.image = button.icon,
                             .position = {box.corner.x + 22, y},
                             .size = {30, 30},
                             .tint = Color{}.faded(strength)});
    float right = box.right() - 10;
    if (button.price != 0) {
        const std::string price =
            button.price > 0 ? with_commas(button.price) : "+" + with_commas(-button.price);
        context.list.add(Picture{.image = context.look.images.scrap,
                                 .position = {right - 9, y},
                                 .size = {18, 18},
                                 .tint = Color{}.faded(strength)});
        context.list.add(
            Label{price,
                  {right - 22, y},
                  {17, true},
                  button.is_of_use && !affordable ? colors.danger : colors.reward.faded(strength),
                  Align::right});
        right -= 28 + measure.width(price, {17, true});
    }
    const float left = box.corner.x + (button.icon ? 44.0F : 16.0F);
    context.list.add(Label{button.title,
                           {left, y},
                           fitted({16}, button.title, right - left, measure),
                           colors.text.faded(strength)});
}

void draw_build_item(const DrawContext& context, const BuildItem& item, Rect box, bool lit) {
    const Palette& colors = context.look.colors;
    context.list.add(
        Panel{box.grown(lit ? 2 : 1), lit ? colors.text : item.color.value_or(colors.spent)});
    context.list.add(Panel{box, colors.panel});
    context.list.add(Picture{item.icon, box.centre(), Vec2{1, 1} * (box.size.x * 0.85F)});
    if (item.color || item.count > 1) {
        add_shadowed(context.list, colors,
                     {std::to_string(item.count),
                      {box.right() - 2, box.bottom() - 8},
                      {14, true},
                      colors.text,
                      Align::right});
    }
}

/// Draws a tooltip above or below `spot`, on the side toward the middle of the screen.
void draw_tip(const DrawContext& context, TextMeasure& measure, const std::string& title,
              const std::vector<std::string>& paragraphs, Rect spot) {
    constexpr float width = 400;
    constexpr float margin = 14;
    constexpr float line_height = 21;
    const Palette& colors = context.look.colors;
    std::vector<std::string> lines;
    for (const std::string& paragraph : paragraphs) {
        std::ranges::copy(wrap(paragraph, {16}, width - 2 * margin, measure),
                          std::back_inserter(lines));
    }
    const float height = 48 + line_height * static_cast<float>(lines.size());
    const Rect box{
        {std::clamp(spot.centre().x - width / 2, margin, overlay_size.x - margin - width),
         spot.corner.y < overlay_size.y / 2 ? spot.bottom() + 8 : spot.corner.y - 8 - height},
        {width, height}};
    Color face = colors.border;
    face.alpha = Color{}.alpha;
    context.list.add(Panel{box.grown(1), colors.accent});
    context.list.add(Panel{box, face});
    Vec2 place = box.corner + Vec2{margin, 22};
    const std::string heading = upper_case(title);
    context.list.add(Label{heading, place,
                           fitted({16, true, 0.08F}, heading, width - 2 * margin, measure),
                           colors.accent});
    place.y += 4;
    for (const std::string& line : lines) {
        place.y += line_height;
        context.list.add(Label{line, place, {16}, colors.text});
    }
}

} // namespace

void OfferBoard::observe(const World& world, const text::Translator& say) {
    const auto current = world.offers().empty() ? nullptr : world.blueprints;
    // A drone may still be healing, so the figures are recomputed on any tick with events.
    if (std::exchange(made_for_, current) == current && (!current || world.events.empty())) {
        return;
    }
    const auto card_named = [&](Name name) {
        const Card* card = find_named(world.rules->cards, name);
        return card != nullptr ? describe_card(world, *card, say) : CardDescription{};
    };
    spots_ = current ? offer_spots(world) : std::vector<OfferSpot>{};
    build_ = summarize_build(world, say);
    cards_.clear();
    wares_.clear();
    std::ranges::transform(world.offers(), std::back_inserter(cards_), card_named);
    for (const Ware& ware : world.play_state().wares) {
        wares_.push_back(card_named(ware.name));
    }
}

void OfferBoard::draw(const DrawContext& context, TextMeasure& measure, Picking picking) const {
    if (spots_.empty()) {
        return;
    }
    const Palette& colors = context.look.colors;
    draw_wave_preview(context, measure);
    if (build_.empty()) {
        add_shadowed(
            context.list, colors,
            {"CHOOSE ONE", {overlay_middle, 128}, {26, true, 0.1F}, colors.text, Align::centre});
    }
    for (const OfferSpot& spot : spots_) {
        const Pick pick = spot.item.pick;
        const bool lit = spot.item == picking.lit;
        if (spot.item.build_index) {
            draw_build_item(context, build_[*spot.item.build_index], spot.box, lit);
        } else if (pick.kind == Pick::Kind::take) {
            draw_card(context, measure, cards_[pick.index()], spot.box, lit);
            if (picking.has_number_keys) {
                context.list.add(Label{std::to_string(pick.number),
                                       spot.box.corner + Vec2{14, 24},
                                       {16, true},
                                       colors.muted});
            }
        } else {
            draw_button(context, measure, spot, lit);
        }
    }
    if (const auto spot = std::ranges::find(spots_, picking.lit, &OfferSpot::item);
        spot != spots_.end()) {
        explain(context, measure, *spot);
    }
}

void OfferBoard::draw_button(const DrawContext& context, TextMeasure& measure,
                             const OfferSpot& spot, bool lit) const {
    const World& world = context.world;
    const PlayState& play_state = world.play_state();
    const Pick pick = spot.item.pick;
    ShopButton button;
    if (pick.kind == Pick::Kind::decline) {
        const auto* card_offers = world.mode_part<CardOffers>();
        button = {{}, "Skip", card_offers != nullptr ? -card_offers->decline : 0};
    } else if (pick.kind == Pick::Kind::reroll) {
        button = {context.look.images.reroll, "Reroll", play_state.reroll_price.value_or(0)};
    } else if (const std::size_t place = pick.index(); place < play_state.wares.size()) {
        button = {wares_[place].icon, wares_[place].title, play_state.wares[place].price,
                  play_state.wares[place].need > 0};
    }
    draw_shop_button(context, measure, button, spot.box, lit);
}

void OfferBoard::explain(const DrawContext& context, TextMeasure& measure,
                         const OfferSpot& spot) const {
    if (spot.item.build_index) {
        const BuildItem& item = build_[*spot.item.build_index];
        draw_tip(context, measure, item.title, item.paragraphs, spot.box);
    } else if (spot.item.pick.kind == Pick::Kind::buy) {
        const CardDescription& ware = wares_[spot.item.pick.index()];
        std::vector<std::string> paragraphs{ware.text};
        for (const CardDescription::Line& line : ware.lines) {
            paragraphs.push_back(
                !line.change.empty() || line.before.empty()
                    ? fmt::format("{}: {}", line.label,
                                  line.change.empty() ? line.after : line.change)
                    : fmt::format("{} goes from {} to {}.", line.label, line.before, line.after));
        }
        if (ware.mends && ware.lines.empty()) {
            paragraphs.emplace_back("Nothing needs it now.");
        }
        draw_tip(context, measure, ware.title, paragraphs, spot.box);
    }
}

} // namespace flakfall::view
