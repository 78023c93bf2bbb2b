#include "app/screens/career/place_exhibits.hpp"

#include "sim/siege/run_log.hpp"
#include "ui/widgets/frames.hpp"
#include "view/place_picture.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace flakfall::app {

ui::Paint place_picture(std::shared_ptr<const Rules> rules, Name place, Name mode) {
    return [rules = std::move(rules), place, mode](const ui::Canvas& canvas) {
        const Place* shown = find_named(rules->places, place);
        const ModeRules* played = find_named(rules->modes, mode);
        if (shown != nullptr && played != nullptr) {
            const Vec2 field = played->director.find<Mode>()->field;
            const float scale = std::min(canvas.box.size.x / field.x, canvas.box.size.y / field.y);
            view::draw_place_picture(canvas.list, canvas.look, *rules, *shown, *played,
                                     Rect::around(canvas.box.centre(), field * scale));
        }
    };
}

ui::Exhibit place_exhibit(const Content& content, const Place& place) {
    const text::Translator say = content.look.translator(content.rules->names);
    const Palette& colors = content.look.colors;
    ui::Exhibit exhibit{.title = say(place.title),
                        .caption = say("Place"_t),
                        .color = colors.accent,
                        .passages{{say(place.text), colors.text}},
                        .picture = place_picture(content.rules, place.name, content.defaults.mode)};
    for (const Weight& threat : place.threats) {
        exhibit.passages.push_back(
            {say("Found here: {threat}"_t, {{"threat", say(content.title_of(threat.name))}}),
             colors.warning});
    }
    if (const Card* card = find_named(content.rules->cards, place.reward)) {
        exhibit.passages.push_back(
            {say("{card}: {effect}"_t, {{"card", say(card->title)}, {"effect", say(card->text)}}),
             colors.reward, card->icon});
    }
    return exhibit;
}

ui::Widget route_strip(const ui::UiContext& ui, const World& world, std::size_t least_places) {
    const text::Translator say = ui.look().translator(world.rules->names);
    const Palette& colors = ui.look().colors;
    const std::vector<Name> route = route_of(world);
    ui::Widget strip = ui::row().gap(8).centred();
    for (const Name name : route.size() >= least_places ? route : std::vector<Name>{}) {
        const Place* place = find_named(world.rules->places, name);
        if (!strip.children.empty()) {
            strip.add(ui::chevron(1, colors.muted).width(20));
        }
        strip.add(ui::Widget{}.width(64).height(36).painted(
            place_picture(world.rules, name, world.setup.mode)));
        strip.add(
            ui::line(say(place != nullptr ? place->title : name), {15}, colors.text).shadowed());
    }
    return strip;
}

} // namespace flakfall::app
