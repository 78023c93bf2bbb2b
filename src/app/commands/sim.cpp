#include "app/commands/commands.hpp"
#include "app/commands/game_report.hpp"
#include "app/commands/loading.hpp"
#include "app/commands/progress.hpp"
#include "app/play/match.hpp"
#include "content/files/text_file.hpp"
#include "content/input_script.hpp"
#include "platform/files.hpp"
#include "platform/screenshot.hpp"
#include "sim/family.hpp"
#include "sim/new_game.hpp"
#include "sim/step.hpp"
#include "view/pixel_art.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

std::optional<InputScript> load_script(const std::filesystem::path& path, const Rules& rules) {
    if (path.empty()) {
        return InputScript{};
    }
    Problems problems;
    const auto source = read_text_file(path, 0, problems);
    InputScript script = source ? InputScript::parse(source, rules, problems) : InputScript{};
    fmt::print(stderr, "{}", problems.describe());
    return problems.errors() == 0 ? std::optional{std::move(script)} : std::nullopt;
}

/// `scene`, if any, sees every tick.
void play_out(World& world, const Options& options, const Content& content,
              const InputScript& script, Scene* scene) {
    std::optional<Bot> bot;
    if (const BotSkill* skill = chosen_bot(content, options.game)) {
        bot.emplace(*skill, world);
    }
    std::vector<Command> commands;
    while (world.tick < options.sim.ticks && world.outcome == Outcome::playing && !world.runaway) {
        Input input = world.input;
        for (PlayerInput& player : input.players) {
            player = player.released();
        }
        if (bot) {
            input.players[0] = bot->play(world);
        }
        if (script.has_pick_from(world.tick)) {
            input.players[0].pick = 0;
        } else if (!bot) {
            input.players[0].pick = PlayerInput::decline;
        }
        commands.clear();
        script.play(world.tick, input, commands);
        step(world, input, commands);
        if (scene != nullptr) {
            scene->observe(world, content.look);
            scene->take_cues();
        }
    }
}

void draw_last_tick(const World& world, const Content& content, const Scene& scene,
                    const std::filesystem::path& path) {
    const Vec2 aim = aim_of(world, 0);
    const Showing showing{.aim = aim,
                          .pointer = field_viewport(world, overlay_size).to_pixels(aim),
                          .hud = HudNotes{},
                          .banners = true};
    save_screenshot(path, content.media, [&](TextMeasure& measure, Frame& frame) {
        scene.draw(world, content.look, showing, measure, frame);
    });
}

} // namespace

int run_sim(const Options& options) {
    Problems problems;
    const std::shared_ptr<const Content> content = load_headless(options.data, problems);
    const auto script = content ? load_script(options.sim.input, *content->rules) : std::nullopt;
    if (!script) {
        return exit_bad_content;
    }
    Setup setup = chosen_setup(*content, options.game);
    Progress progress{options.sim.games, errors_go_to_terminal()};
    for (int game = 1; game <= options.sim.games; ++game, ++setup.seed) {
        const bool pictured = game == options.sim.games && !options.sim.screenshot.empty();
        World world = new_game(content->rules, setup);
        Scene scene;
        play_out(world, options, *content, *script, pictured ? &scene : nullptr);
        if (world.runaway) {
            fmt::print(stderr, "flakfall: {}\n", describe_runaway(world));
            return exit_bad_content;
        }
        fmt::print(stderr, "{}", progress.erase_line());
        fmt::print("{}\n", report_game(world, options.sim.dump));
        std::fflush(stdout);
        fmt::print(stderr, "{}", progress.count(world));
        if (pictured) {
            draw_last_tick(world, *content, scene, options.sim.screenshot);
        }
    }
    return exit_success;
}

} // namespace flakfall
