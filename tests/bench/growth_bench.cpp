// Work on saved runs and large missions, each in a process of its own so that its memory can be
// told. Prints JSON.
//
//     growth_bench edit HOME EDITS      saves a minute's run of a large mod, with that many edits
//     growth_bench play HOME HOURS      saves a run as the game does, and counts each hour's bytes
//     growth_bench continue HOME        continues the run
//     growth_bench nudge HOME SORTIES   nudges every sortie of a mission in the editor

#include "app/app.hpp"
#include "app/screens/play/game_saver.hpp"
#include "bench/stock.hpp"
#include "platform/files/files.hpp"
#include "support/drawing.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <fstream>
#include <functional>
#include <iostream>

using namespace flakfall;

namespace {

using nlohmann::json;

constexpr int ticks_a_minute = 60 * ticks_per_second;

/// The number after a word in one of the kernel's accounts of this process.
double own_figure(const std::string& file, std::string_view name) {
    std::ifstream account{"/proc/self/" + file};
    double figure = 0;
    for (std::string word; account >> word && word != name;) {
    }
    account >> figure;
    return figure;
}

std::shared_ptr<const Content> content_in(const std::filesystem::path& home,
                                          std::vector<std::string> sets = {}) {
    Problems problems;
    const DataSources sources{FLAKFALL_ROOT "/assets", mods::ModsFolder{home}.paths(),
                              std::move(sets)};
    auto content = load_content(sources, {}, problems);
    expect(content != nullptr, "the data has errors");
    return content;
}

json edit(const std::filesystem::path& home, int edits) {
    std::string mod;
    for (int number = 0; number < 1000; ++number) {
        mod += fmt::format("prefab.heir_{}.extends = 'missile'\n", number);
    }
    platform::replace_file(home / "mods/large.toml", mod);
    storage::Records records{home};
    play::Match match{content_in(home), {Name{"siege"}}, nullptr};
    for (int tick = 0; tick < ticks_a_minute; ++tick) {
        if (tick < edits) {
            match.reload(
                content_in(home, {fmt::format("prefab.heir_7.gravity.speed={}", 100 + tick)}));
        }
        match.tick();
    }
    expect(app::GameSaver{records, match}.suspend(), "the run was not saved");
    return json::object();
}

/// With a pointer that never rests.
json play_for_hours(const std::filesystem::path& home, int hours) {
    storage::Records records{home};
    play::Match match{content_in(home), {Name{"sandbox"}}, nullptr};
    app::GameSaver saver{records, match};
    Random random{1};
    Vec2 aim{640, 360};
    json bytes = json::array();
    for (int hour = 0; hour < hours; ++hour) {
        const double before = own_figure("io", "wchar:");
        for (int tick = 1; tick <= 60 * ticks_a_minute; ++tick) {
            const float across = random.between(-9, 9);
            aim = clamp(aim + Vec2{across, random.between(-9, 9)}, {}, {1280, 720});
            match.input().aim_at(aim);
            match.tick();
            match.take_cues();
            if (tick % (2 * ticks_per_second) == 0) {
                saver.save_now();
            }
        }
        bytes.push_back(own_figure("io", "wchar:") - before);
    }
    return {{"bytes", bytes}};
}

double seconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
}

json continue_run(const std::filesystem::path& home) {
    EvenLetters letters;
    app::App app{content_in(home), letters, storage::Preferences{home}, home};
    std::vector<double> frames;
    const std::string id = app.profile.records.replays.run_to_continue().value_or("");
    frames.push_back(seconds_of([&] { app.screens.continue_run(id); }));
    while (!app.screens.is_still()) {
        expect(!app.screens.empty(), "the run did not open");
        frames.push_back(seconds_of([&] { app.screens.update(0); }));
    }
    return {{"frames", frames}, {"mebibytes", own_figure("status", "VmHWM:") / 1024}};
}

/// The time from each key to the frame that shows its edit. The sorties take a minute, and the
/// cursor is halfway through them.
json nudge_in_editor(const std::filesystem::path& home, int sorties) {
    std::string mod = "[mission.large]\nin_set = 'first_steps'\ntitle = 'Large'\nmode = 'mission'\n"
                      "bronze.kills = 1\nsilver.kills = 2\ngold.kills = 3\n";
    for (int number = 0; number < sorties; ++number) {
        mod += fmt::format(
            "sorties.s{} = {{ prefab = 'missile', at = {}, from = [{}, -20], to = 640 }}\n", number,
            60.0 * number / sorties, 100 + number * 37 % 1000);
    }
    platform::replace_file(home / "mods/large.toml", mod);
    EvenLetters letters;
    app::App app{content_in(home), letters, storage::Preferences{home}, home};
    app.screens.edit_mission(home / "mods/large.toml", "large");
    expect(!app.screens.empty(), "the editor did not open");
    const platform::KeyPressed right{.key = platform::Key::right};
    for (int tenths = 0; tenths < 300; ++tenths) {
        app.handle(right);
    }
    app.handle(platform::KeyPressed{.key = platform::Key::character, .with_ctrl = 'a'});
    std::vector<double> frames(41);
    for (double& seconds : frames) {
        seconds = seconds_of([&] {
            Frame frame;
            app.handle(right);
            app.screens.update(1.0 / 60);
            app.screens.draw(frame);
        });
    }
    app.screens.save();
    expect(std::filesystem::file_size(home / "mods/large.toml") != mod.size(),
           "the keys changed nothing");
    return {{"frames", frames}};
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv, argv + argc);
    const std::filesystem::path home = words.at(2);
    std::cout << (words[1] == "edit"    ? edit(home, std::stoi(words.at(3)))
                  : words[1] == "play"  ? play_for_hours(home, std::stoi(words.at(3)))
                  : words[1] == "nudge" ? nudge_in_editor(home, std::stoi(words.at(3)))
                                        : continue_run(home));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
