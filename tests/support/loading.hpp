#pragma once

#include "content/content.hpp"
#include "sim/new_game.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

namespace flakfall {

/// A small game with round numbers of its own, so that rebalancing the stock game breaks no test.
inline constexpr std::string_view plain_game = R"(
[prefab.rocket]
sprite = { image = "missile", size = [10, 20], layer = 5 }
gravity.speed = 60
health.max = 1
hitbox.radius = 5
warhead.damage = 50
score.points = 10
threat = {}
explosion.prefab = "burst"
[prefab.rocket_heir]
extends = "rocket"
[prefab.rocket_quick]
extends = "rocket"
gravity.speed = 120
[prefab.burst]
blast = { radius = 40, linger = 0.5 }
[prefab.shell]
flight = { speed = 600, bursts_into = "burst" }
[prefab.gun]
sprite = { image = "barrel_red", size = [10, 30], pivot = [0.5, 1] }
rotate_to_mouse = {}
barrel = {}
[prefab.base]
turret = { fires = "shell", ammo = 5, most_in_flight = 5 }
health = { max = 100, remains = true }
hitbox = { radius = 20, side = "player" }
children.gun = { prefab = "gun", offset = [0, -10] }
[prefab.town]
city = {}
target = {}
health = { max = 100, remains = true }
hitbox = { radius = 20, side = "player" }
[mode.plain]
field = [1000, 700]
ground = 600
turrets = 2
outer_turret = "base"
middle_turret = "base"
city = "town"
chain_limit = 3
defeat = {}
)";

/// The path of a fixture mod that uses every weapon part, motion part, trigger and action.
inline const std::filesystem::path every_part = project_root / "tests/fixtures/every_part.toml";

struct Loaded {
    std::shared_ptr<const Content> content;
    std::string report;
    int errors = 0;
};

inline Loaded load(std::vector<std::filesystem::path> mods = {},
                   std::vector<std::string> sets = {}) {
    Problems problems;
    auto content =
        load_content({project_root / "assets", std::move(mods), std::move(sets)}, {}, problems);
    return {std::move(content), problems.describe(), problems.errors()};
}

/// The stock assets, then the plain game, then `toml` in a file named mod.toml.
inline Loaded load_text(std::string_view toml) {
    const TempFolder folder;
    return load({folder.write("plain.toml", plain_game), folder.write("mod.toml", toml)});
}

inline std::shared_ptr<const Content> plain_content() {
    static const std::shared_ptr<const Content> content = load_text("").content;
    return content;
}

/// The stock game with its languages, which the other contents leave out to load sooner.
inline std::shared_ptr<const Content> stock_with_languages() {
    static const std::shared_ptr<const Content> content = [] {
        Problems problems;
        return load_content({.assets = project_root / "assets", .with_languages = true}, {},
                            problems);
    }();
    return content;
}

inline std::shared_ptr<const Content> content_of(std::string_view toml = "") {
    if (toml.empty()) {
        return plain_content();
    }
    const Loaded loaded = load_text(toml);
    REQUIRE_MESSAGE(loaded.content, loaded.report);
    return loaded.content;
}

/// The fingerprint that a mode's scores are filed under.
inline std::uint64_t fingerprint_of(const Content& content, std::string_view mode = "siege") {
    return content.mods_fingerprint({.mode = Name{mode}, .difficulty = Name{"normal"}});
}

inline World plain_world(std::string_view toml = "", std::uint64_t seed = 1) {
    return new_game(content_of(toml)->rules, {Name{"plain"}, seed});
}

template <typename Component>
Component part_of(const Content& content, std::string_view prefab) {
    const Blueprint* found = find_named(content.rules->prefabs, Name{prefab});
    REQUIRE(found != nullptr);
    REQUIRE(found->find<Component>() != nullptr);
    return *found->find<Component>();
}

inline void check_says(const Loaded& loaded, std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) {
        CHECK_MESSAGE(contains(loaded.report, part), "\"", std::string{part}, "\" is not in:\n",
                      loaded.report);
    }
}

/// Checks that the mod `toml` has exactly one error, and that the report contains all of `parts`.
inline void check_refused(std::string_view toml, std::initializer_list<std::string_view> parts) {
    const Loaded loaded = load_text(toml);
    CHECK_MESSAGE(loaded.errors == 1, std::string{toml.substr(0, 200)}, "\n", loaded.report);
    check_says(loaded, parts);
}

/// The stock prefabs in an empty sky.
inline World sandbox(std::string_view toml = "") {
    return new_game(content_of(toml)->rules, {Name{"sandbox"}});
}

} // namespace flakfall
