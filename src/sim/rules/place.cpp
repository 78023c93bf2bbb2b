#include "sim/rules/place.hpp"

#include "core/accepts.hpp"
#include "sim/components/scenery.hpp"
#include "sim/rules/catalogue.hpp"

namespace flakfall {
namespace {

template <typename Component>
Component& ensure_part(Blueprint& blueprint) {
    return *static_cast<Component*>(blueprint.ensure(component_type<Component>()).data());
}

} // namespace

void apply_place(const Place& place, Blueprints& blueprints) {
    ensure_part<Mode>(blueprints.mode).place = place.name;
    if (place.sky || place.ground) {
        auto& scenery = ensure_part<Scenery>(blueprints.mode);
        scenery.sky = place.sky ? place.sky : scenery.sky;
        scenery.ground = place.ground ? place.ground : scenery.ground;
    }
    if (place.wind.speed != 0) {
        ensure_part<Wind>(blueprints.mode) = place.wind;
    }
    if (place.is_dark) {
        ensure_part<Darkness>(blueprints.mode) = place.darkness;
    }
    apply(place.overrides, 1, blueprints);
}

template <>
const Fields& fields_of<Place>() {
    static const Fields fields = with_entry_fields<&Place::entries>({
        look<&Place::title>("title", any_text(),
                            "The place's title on the screen, in place of its name."),
        look<&Place::text>("text", any_text(), "The place's rule, in a line."),
        look<&Place::rank>("rank", {"", -1000, 1000},
                           "The place's position in the codex and in Sandbox."),
        look<&Place::listed>("listed", {},
                             "Whether the codex and Sandbox have the place. One that is made for a "
                             "single mission need not be there."),
        look<&Place::sky>("sky", name_of("image"),
                          "The image behind the field, in place of the mode's."),
        look<&Place::ground>("ground", name_of("image"),
                             "The image that covers the ground, in place of the mode's."),
        setting<&Place::field>("field", accepts::length(),
                               "If given, the width and the `ground` of the modes that the place "
                               "was drawn for. No other mode's route leads to it."),
        setting<&Place::turrets>(
            "turrets", accepts::position(),
            "Where turrets stand. Fewer turrets spread over these sites, and more wait until a "
            "place has room. Without any, there is the mode's row."),
        setting<&Place::cities>("cities", accepts::position(),
                                "Where cities stand, by the same rules as `turrets`."),
        setting<&Place::wind, &Wind::speed>(
            "wind", {"units a second", -1000, 1000},
            "The wind's speed to the right, at the top of the field."),
        setting<&Place::wind, &Wind::low>(
            "low_wind", {"percent", -1000, 1000},
            "How much of the wind is left at the ground. With any but 100, courses bend."),
        setting<&Place::is_dark>("dark", {}, "Whether only the enemies that are lit can be seen."),
        setting<&Place::darkness, &Darkness::lamp>("darkness.lamp", accepts::length(),
                                                   "How far around each player's aim is lit."),
        setting<&Place::darkness, &Darkness::blast_light>(
            "darkness.blast_light", accepts::length(),
            "How far beyond its edge a blast lights the sky."),
        setting<&Place::darkness, &Darkness::glow>("darkness.glow", accepts::length(),
                                                   "How far above the ground everything is lit."),
        setting<&Place::darkness, &Darkness::afterglow>(
            "darkness.afterglow", accepts::seconds(),
            "How long an enemy takes to fade once it has left the light."),
        setting<&Place::threats>(
            "threats", {"weight", 0, 1000, "prefab"},
            "Threats that join the roster here, and how often each is chosen."),
        setting<&Place::bosses>("bosses", name_of("prefab"),
                                "If any are given, a route brings only these bosses here, where "
                                "its wave has one of them."),
        setting<&Place::reward>("reward", name_of("upgrade"),
                                "The card that a route gives on arriving here."),
    });
    return fields;
}

template <>
const Fields& fields_of<PlaceProp>() {
    static const Fields fields{
        setting<&PlaceProp::prefab>(
            "prefab", required(name_of("prefab")),
            "What stands in the place. If it is gone or a ruin, the next wave brings a new one."),
        setting<&PlaceProp::at>("at", required(accepts::position()), "Where it stands."),
    };
    return fields;
}

} // namespace flakfall
