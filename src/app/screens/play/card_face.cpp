#include "app/screens/play/card_face.hpp"

#include "app/screens/career/exhibits.hpp"
#include "core/utf8.hpp"
#include "ui/widgets/frames.hpp"
#include "view/effects/fire_bodies.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace flakfall::app {
namespace {

constexpr std::size_t most_card_lines = 3;
constexpr std::size_t most_prospects = 2;

ui::Widget arrow_between_figures() {
    return ui::Widget{}.width(13).rigid().painted([](const ui::Canvas& canvas) {
        const Vec2 tip{canvas.box.right(), canvas.box.centre().y};
        for (const Vec2 tail : {Vec2{-13, 0}, Vec2{-5, -4}, Vec2{-5, 4}}) {
            canvas.list.add(Stroke{tip + tail, tip, 1.6F, canvas.colors.muted});
        }
    });
}

ui::Widget figure_line(const Palette& colors, const view::CardDescription::Line& line) {
    const Color color = line.is_cost ? colors.warning : colors.accent;
    ui::Widget whole =
        ui::row(ui::line(line.label, {15}, line.is_cost ? color : colors.text).grow())
            .gap(6)
            .height(20);
    if (line.change.empty() && !line.before.empty()) {
        whole.add(ui::line(line.before, {15}, colors.muted).rigid()).add(arrow_between_figures());
    }
    return whole.add(
        ui::line(line.change.empty() ? line.after : line.change, {17, true}, color).rigid());
}

ui::Widget prospect_strip(const Palette& colors, const view::CardDescription::Prospect& prospect) {
    return ui::row(ui::icon(prospect.icon, {26, 26}),
                   ui::paragraph(prospect.text, {13},
                                 prospect.is_reached ? colors.reward
                                                     : mix(colors.text, colors.muted, 0.6F))
                       .grow())
        .gap(9)
        .padding(9, 3)
        .painted(
            ui::fill(prospect.is_reached ? colors.reward.faded(0.2F) : colors.border.faded(0.45F)));
}

/// The line under a card's title, such as "Rare · Level 1 of 3".
std::string caption_of(const view::CardDescription& card, const text::Translator& say) {
    std::vector<std::string> facts{card.evolution                  ? say("Evolution"_t)
                                   : card.rarity != Rarity::common ? say(title_of(card.rarity))
                                                                   : ""};
    facts.push_back(card.levels > 1 ? say("Level {level} of {levels}"_t,
                                          {{"level", card.level}, {"levels", card.levels}})
                    : card.mends    ? say("Repair|a kind of card"_t)
                                    : "");
    return text::side_by_side(std::move(facts));
}

void add_card_glow(const ui::Canvas& canvas, Vec2 size, Color color) {
    canvas.list.add(Picture{.image = canvas.look.images.glow,
                            .position = canvas.box.centre(),
                            .size = size,
                            .tint = color,
                            .blend = Blend::add,
                            .detail = {96, 96},
                            .decoration = 0.2F});
}

/// The card's families, each with its sign and in its own colour.
ui::Widget families_row(const view::CardDescription& card) {
    ui::Widget all = ui::row().gap(5).centred();
    for (const view::CardDescription::Kin& family : card.families) {
        all.add(ui::icon(family.icon, {18, 18}))
            .add(ui::line(upper_case(family.title), {13, true, 0.12F}, family.color));
    }
    return all;
}

/// The card's icon on its fire, as large as the room that the words leave.
ui::Paint card_picture(const view::CardDescription& card, Color edge) {
    return [edge, image = card.icon, fire = card.fire](const ui::Canvas& canvas) {
        const Vec2 centre = canvas.box.centre();
        const float size = std::min({canvas.box.size.x, canvas.box.size.y, 190.0F});
        const FireLook* look = find_named(canvas.look.fires, fire);
        add_card_glow(canvas, Vec2{2, 1.4F} * size, edge.faded(0.25F));
        if (look != nullptr) {
            view::draw_fire_bodies(canvas.list, {{.look = look,
                                                  .centre = centre,
                                                  .radius = size / 2 / look->shape.reach(),
                                                  .heart = 0}});
            canvas.list.add(Blob{centre, size * 0.33F, canvas.colors.panel});
        }
        canvas.list.add(
            Picture{image, centre, Vec2{1, 1} * (size * (look != nullptr ? 0.54F : 0.8F))});
    };
}

ui::Paint card_ground(Color edge, bool is_evolution) {
    return [=](const ui::Canvas& canvas) {
        const auto& [list, look, box, lit, pointed, colors] = canvas;
        Color face = mix(colors.panel, edge, (lit ? 0.16F : 0.05F) + (is_evolution ? 0.08F : 0));
        face.alpha = Color{}.alpha;
        if (is_evolution) {
            add_card_glow(canvas, box.size * 1.9F, edge.faded(0.55F));
        }
        list.add(Panel{box.grown(lit ? 3 : 1),
                       lit || is_evolution ? edge : mix(colors.spent, edge, 0.25F)});
        list.add(Panel{box, face});
        list.add(Panel{{box.corner, {box.size.x, 4}}, edge});
    };
}

} // namespace

ui::Widget card_face(const ui::UiContext& ui, const view::CardDescription& card,
                     const std::string& key, const std::string& tag, bool is_narrow) {
    const Palette& colors = ui.look().colors;
    const Color edge = card.mends ? colors.reward : color_of(card.rarity, colors);
    ui::Widget picture = ui::Widget{}.painted(card_picture(card, edge));
    ui::Widget words =
        ui::column(ui::spacer(10),
                   ui::stack(std::move(picture),
                             ui::column(ui::row(ui::line(key, {16, true}, colors.muted).grow(),
                                                ui::caption(tag, colors.reward, Align::right))))
                       .height(44)
                       .grow(),
                   ui::spacer(2),
                   ui::line(upper_case(card.title), {22, true, 0.06F}, colors.text, Align::centre)
                       .height(30),
                   families_row(card),
                   ui::line(upper_case(caption_of(card, ui.translator())), {12, false, 0.16F}, edge,
                            Align::centre),
                   ui::spacer(6), ui::paragraph(card.text, {16}, colors.text, Align::centre),
                   ui::paragraph(card.drawback, {16}, colors.warning, Align::centre), ui::spacer(5))
            .padding(16, 0);
    for (const auto& line :
         std::span{card.lines}.first(std::min(card.lines.size(), most_card_lines))) {
        words.add(figure_line(colors, line));
    }
    ui::Widget whole = ui::column(words.add(ui::spacer(3)).grow())
                           .gap(1)
                           .fits_text()
                           .painted(card_ground(edge, card.evolution));
    for (std::size_t place = std::min(card.prospects.size(), is_narrow ? 1 : most_prospects);
         place-- > 0;) {
        whole.add(prospect_strip(colors, card.prospects[place]));
    }
    return whole;
}

} // namespace flakfall::app
