#include "content/input_script.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

InputScript parse(const std::string& text, Problems& problems) {
    return InputScript::parse(std::make_shared<Source>(Source{"moves.txt", text}),
                              *content_of()->rules, problems);
}

} // namespace

TEST_CASE("a script gives each action on its tick") {
    Problems problems;
    const InputScript script = parse("# a comment\n\n9 fire\n5\taim 640.5 200 # why\n5 fire 3\n"
                                     "5 p2 pick 2\n5 spawn rocket 300 0",
                                     problems);
    CHECK(problems.empty());
    Input input;
    std::vector<Command> commands;
    script.play(5, input, commands);
    CHECK(input.players[0] == PlayerInput{10248, 3200, 0b100});
    CHECK(input.players[1].pick == Pick::take(2));
    CHECK(std::get<SpawnCommand>(commands.at(0)).position == Vec2{300, 0});
    script.play(9, input, commands);
    CHECK(input.players[0].best_turret);
}

TEST_CASE("a script can make every kind of pick, and writes each as it reads it") {
    for (const auto& [line, pick] : {std::pair{"0 pick 0", Pick::decline()},
                                     {"0 reroll", Pick::reroll()},
                                     {"0 buy 2", Pick::buy(2)},
                                     {"0 travel 2", Pick::travel(2)},
                                     {"0 purchase 3", Pick::purchase(3)},
                                     {"0 reserve 1", Pick::reserve(1)},
                                     {"0 banish 2", Pick::banish(2)},
                                     {"0 sell 8", Pick::sell(8)},
                                     {"0 improve 5", Pick::improve(5)},
                                     {"0 attack 2", Pick::attack(2)}}) {
        Problems problems;
        Input input;
        std::vector<Command> commands;
        parse(line, problems).play(0, input, commands);
        CHECK(input.players[0].pick == pick);
        CHECK("0 " + script_action(pick) == line);
    }
}

TEST_CASE("every bad line of a script is reported with its place") {
    Problems problems;
    parse("0 fier\nx aim 1 2\n3 aim 5\n4 spawn rockte 1 1\n5 fire 0\n6 aim 1,5 2\n7 fire 1 2",
          problems);
    CHECK(problems.errors() == 7);
    for (const char* part : {"moves.txt:1:3", "Did you mean \"fire\"?", "\"x\" is not a tick",
                             "ends before a y position", "Did you mean \"rocket\"?", "from 1 to 32",
                             "\"1,5\" is not an x", "\"2\" is left over"}) {
        CHECK_MESSAGE(contains(problems.describe(), part), part);
    }
}
