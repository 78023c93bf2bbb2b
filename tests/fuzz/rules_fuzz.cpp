// The bytes are a whole game's TOML. What is accepted must play, and must play the same as a
// replay's rules.
#include "content/files/text_file.hpp"
#include "content/read/blueprints.hpp"
#include "content/read/looks.hpp"
#include "content/read/rules.hpp"
#include "content/tree/parse.hpp"
#include "replay/read_rules.hpp"
#include "replay/write_rules.hpp"
#include "sim/new_game.hpp"
#include "sim/state_hash.hpp"
#include "sim/step.hpp"
using namespace flakfall;

namespace {

std::uint64_t hash_after_a_while(const std::shared_ptr<const Rules>& rules, const Setup& setup) {
    World world = new_game(rules, setup);
    Input input = Input::aiming_at({300, 200});
    for (std::size_t work = 0; work < 4000 && !world.runaway; work += 30 + world.entities.size()) {
        input.players[0].best_turret = world.tick % 9 == 0;
        input.players[0].held = world.tick % 40 > 20;
        input.players[0].special = world.tick % 30 == 5;
        input.players[0].pick = Pick::take(1);
        step(world, input);
    }
    return state_hash(world);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    Problems problems;
    std::optional<Node> tree =
        parse_toml(std::make_shared<Source>(Source{"fuzz", decode_text({data, size})}), problems);
    const auto rules = std::make_shared<Rules>();
    bool sound = false;
    if (tree) {
        Words tables = rule_tables;
        tables.insert(tables.end(), {"effect", "palette"});
        const auto inheritance = resolve_extends(*tree, tables, problems);
        MediaLibrary media{{}, problems};
        Reader reader{*tree, inheritance, media, rules->names, problems};
        const Node* prefabs = tree->find("prefab");
        rules->prefabs = read_prefabs(reader, prefabs != nullptr ? prefabs->keys() : Words{});
        read_all_but_prefabs(reader, *rules);
        sound = problems.errors() == 0;
        read_look(reader);
    }
    problems.describe();
    for (const ModeRules& mode : sound ? rules->modes : std::vector<ModeRules>{}) {
        const Setup setup{.mode = mode.name,
                          .mission =
                              !rules->missions.empty() && rules->missions[0].mode == mode.name
                                  ? rules->missions[0].name
                                  : Name{}};
        Problems again;
        const auto read_back = read_rules(
            std::make_shared<Source>(Source{"written", write_rules(*rules, setup)}), again);
        expect(read_back != nullptr, again.describe().c_str());
        expect(hash_after_a_while(rules, setup) == hash_after_a_while(read_back->rules, setup),
               "the written rules give another game");
    }
    return 0;
}
