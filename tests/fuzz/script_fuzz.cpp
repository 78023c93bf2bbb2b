// The bytes are an input script, which is read and played in the stock Siege.
#include "bench/stock.hpp"
#include "content/files/text_file.hpp"
#include "content/input_script.hpp"
#include "sim/new_game.hpp"
#include "sim/step.hpp"
using namespace flakfall;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const World start = new_game(stock_content({"mode.siege.waves.opening=0"})->rules,
                                        {.mode = Name{"siege"}, .players = 2});
    Problems problems;
    const InputScript script =
        InputScript::parse(std::make_shared<Source>(Source{"fuzz", decode_text({data, size})}),
                           *start.rules, problems);
    problems.describe();
    World world = start;
    while (world.tick < 20) {
        Input input;
        std::vector<Command> commands;
        script.play(world.tick, input, commands);
        step(world, input, commands);
    }
    return 0;
}
