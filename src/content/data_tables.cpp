#include "content/data_tables.hpp"

#include "content/content.hpp"
#include "content/read/languages.hpp"
#include "draw/piece.hpp"

namespace flakfall {
namespace {

using Paths = std::vector<std::string>;

template <typename Record>
void add(std::vector<DataTable>& tables, std::string_view chapter, Paths paths,
         bool has_overrides = false) {
    tables.push_back({chapter, std::move(paths), &fields_of<Record>(), std::make_shared<Record>(),
                      has_overrides});
}

} // namespace

std::vector<DataTable> data_tables() {
    std::vector<DataTable> tables;
    add<Difficulty>(tables, "Layers of overrides", {"difficulty.NAME"}, true);
    add<Card>(tables, "Layers of overrides", {"upgrade.NAME"}, true);
    add<Battery>(tables, "Layers of overrides", {"battery.NAME"}, true);
    add<Alert>(tables, "Layers of overrides", {"alert.NAME"}, true);
    add<Family>(tables, "Layers of overrides", {"family.NAME"});
    add<FamilyBonus>(tables, "Layers of overrides", {"family.NAME.bonus.NAME"}, true);
    add<PowerUp>(tables, "Layers of overrides", {"power_up.NAME"}, true);
    add<Status>(tables, "Layers of overrides", {"status.NAME"}, true);
    add<Twist>(tables, "Layers of overrides", {"twist.NAME"}, true);
    add<Mission>(tables, "Layers of overrides", {"mission.NAME"}, true);
    add<Place>(tables, "Places", {"place.NAME"}, true);
    add<Land>(tables, "Places", {"place.NAME.land.NAME"});
    add<PlaceProp>(tables, "Places", {"place.NAME.props.NAME"});
    add<MissionSet>(tables, "Missions", {"mission_set.NAME"});
    add<Sortie>(tables, "Missions", {"mission.NAME.sorties.NAME"});
    add<MissionFigures>(tables, "Missions",
                        {"mission.NAME.bronze", "mission.NAME.silver", "mission.NAME.gold"});
    add<Attack>(tables, "Waves", {"mode.NAME.waves"});
    add<Act>(tables, "Waves", {"mode.NAME.waves.acts.NAME"}, true);
    add<RosterEntry>(tables, "Waves", {"mode.NAME.waves.roster.PREFAB"});
    add<Wave>(tables, "Waves", {"mode.NAME.waves.NUMBER", "mode.NAME.waves.endless"}, true);
    add<Theme>(tables, "Waves", {"mode.NAME.waves.pool.NAME", "mode.NAME.waves.twists.NAME"}, true);
    add<Formation>(tables, "Waves", {"formation.NAME"});
    add<Squad>(tables, "Waves", {"formation.NAME.squads.NAME"});
    add<Goal>(tables, "The career", {"goal.NAME"});
    add<CodexEntry>(tables, "The career", {"codex.PREFAB"});
    add<Poster>(tables, "Look and sound", {"mode.NAME.poster"});
    add<Effect>(tables, "Look and sound", {"effect.NAME"});
    add<Emitter>(tables, "Look and sound", {"effect.NAME.particles.NAME"});
    add<FireLook>(tables, "Look and sound", {"fire.NAME"});
    add<PictureLook>(tables, "Look and sound", {"picture.IMAGE"});
    add<Trim>(tables, "Look and sound", {"picture.IMAGE.trims.NAME"});
    add<GroundUnder>(tables, "Look and sound", {"picture.IMAGE.under.SKY"});
    add<Piece>(tables, "Look and sound", {"piece.MUSIC"});
    const Look defaults;
    for_each_section(defaults, [&]<typename Record>(const std::string& key, const Record&) {
        add<Record>(tables, "Look and sound",
                    key == "colors" ? Paths{"look.colors", "palette.NAME.colors"}
                                    : Paths{"look." + key});
    });
    add<ColorScheme>(tables, "Look and sound", {"palette.NAME"});
    add<Inks>(tables, "Look and sound", {"palette.NAME.inks"});
    add<LanguageKeys>(tables, "The rest", {"language.CODE"});
    add<Manifest>(tables, "The rest", {"mod"});
    add<Defaults>(tables, "The rest", {"game"});
    add<BotSkill>(tables, "The rest", {"bot.NAME"});
    return tables;
}

} // namespace flakfall
