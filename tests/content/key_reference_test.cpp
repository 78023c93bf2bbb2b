#include "content/value_text.hpp"
#include "draw/piece.hpp"
#include "sim/controllers/controller.hpp"
#include "support/loading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <fstream>

using namespace flakfall;

namespace {

std::string table_of(const Fields& fields, const void* defaults) {
    std::string text =
        fields.empty() ? "" : "\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n";
    for (const Field& field : fields) {
        if (field.role != Role::state) {
            text += fmt::format("| `{}` | {} | {} | {} |\n", field.name, describe_expected(field),
                                field.accepts.required
                                    ? "required"
                                    : "`" + write_value(field, field.get(defaults), {}) + "`",
                                field.help);
        }
    }
    Words state;
    for (const Field& field : fields) {
        if (field.role == Role::state) {
            state.push_back(field.name);
        }
    }
    return state.empty()
               ? text
               : fmt::format("{}\nKept by the game: `{}`.\n", text, fmt::join(state, "`, `"));
}

std::string components_of(Scope scope) {
    std::string text;
    for (const ComponentType& type : component_types()) {
        if (type.scope != scope && (type.scope != Scope::both || scope != Scope::prefab)) {
            continue;
        }
        Part part = Part::defaults_of(type);
        const void* defaults =
            type.entries ? type.entries->ensure(part.data(), Name{"any"}) : part.data();
        text += fmt::format(
            "\n### {}{}\n\n{}{}\n{}", type.name, type.entries ? ".NAME" : "", type.help,
            type.needs.empty() ? "" : fmt::format(" Needs `{}`.", fmt::join(type.needs, "` and `")),
            table_of(type.fields, defaults));
    }
    return text;
}

template <typename Record>
std::string section(std::string_view title, const Record& defaults = {}) {
    return fmt::format("\n### {}\n{}", title, table_of(fields_of<Record>(), &defaults));
}

std::string reference() {
    std::string text =
        "# Key reference\n\nMade from the field lists in the source. To bring it up to date:\n"
        "`FLAKFALL_UPDATE_DOCS=1 scripts/test -R logic`.\n";
    text += "\n## Components of `[prefab.NAME]`\n" + components_of(Scope::prefab);
    text += "\n## Components of `[mode.NAME]`\n" + components_of(Scope::mode);
    text += "\n## Controllers\n\n| Controller | Needs | Abilities | Does |\n|---|---|---|---|\n";
    for (const Controller& controller : controllers()) {
        Words needs;
        std::ranges::transform(controller.needs, std::back_inserter(needs), &ComponentType::name);
        text += fmt::format("| `{}` | {} | {} | {} |\n", controller.key, fmt::join(needs, ", "),
                            fmt::join(controller.abilities, ", "), controller.help);
    }
    text += "\n## Layers of overrides\n\nEach of these also takes `set` and `percent`, as do "
            "modes, acts and waves.\n";
    text += section<Difficulty>("difficulty.NAME");
    text += section<Upgrade>("upgrade.NAME");
    text += section<Battery>("battery.NAME");
    text += section<Alert>("alert.NAME");
    text += section<Family>("family.NAME");
    text += section<FamilyBonus>("family.NAME.bonus.NAME");
    text += section<PowerUp>("power_up.NAME");
    text += section<Status>("status.NAME");
    text += section<Twist>("twist.NAME");
    text += section<Mission>("mission.NAME");
    text += "\n## Missions\n";
    text += section<MissionSet>("mission_set.NAME");
    text += section<Sortie>("mission.NAME.sorties.NAME");
    text += section<Goal>("mission.NAME.bronze, .silver and .gold");
    text += "\n## Waves\n";
    text += section<Attack>("mode.NAME.waves");
    text += section<Act>("mode.NAME.waves.acts.NAME");
    text += section<RosterEntry>("mode.NAME.waves.roster.PREFAB");
    text += section<Wave>("mode.NAME.waves.NUMBER and .endless");
    text += section<Theme>("mode.NAME.waves.pool.NAME and .twists.NAME");
    text += section<Formation>("formation.NAME");
    text += section<Squad>("formation.NAME.squads.NAME");
    text += "\n## The career\n";
    text += section<Milestone>("goal.NAME");
    text += section<CodexEntry>("codex.PREFAB");
    text += "\n## Look and sound\n";
    text += section<Poster>("mode.NAME.poster");
    text += section<Effect>("effect.NAME");
    text += section<Emitter>("effect.NAME.particles.NAME");
    text += section<FireLook>("fire.NAME");
    text += section<PictureLook>("picture.IMAGE");
    text += section<Trim>("picture.IMAGE.trims.NAME");
    text += section<GroundUnder>("picture.IMAGE.under.SKY");
    text += section<Piece>("piece.MUSIC");
    const Look defaults;
    for_each_section(defaults, [&](const std::string& key, const auto& record) {
        text += section("look." + key, record);
    });
    text += section<Inks>("palette.NAME.inks");
    text += "\n`palette.NAME.colors` takes any of the keys of `look.colors`.\n";
    text += "\n## The rest\n";
    text += section<Defaults>("game");
    text += section<BotSkill>("bot.NAME");
    return text;
}

} // namespace

TEST_CASE("the key reference in docs/ is current") {
    const std::filesystem::path page = project_root / "docs/keys.md";
    if (std::getenv("FLAKFALL_UPDATE_DOCS") != nullptr) {
        std::ofstream{page, std::ios::binary} << reference();
    }
    const bool current = read_whole(page) == reference();
    CHECK_MESSAGE(current, "run FLAKFALL_UPDATE_DOCS=1 scripts/test -R logic");
}
