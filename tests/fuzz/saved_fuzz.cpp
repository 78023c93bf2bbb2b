// The bytes are each of the player's JSON files. Whatever they are, saving must work afterwards.
#include "storage/records.hpp"
#include "storage/settings/preferences.hpp"
#include "support/files.hpp"
using namespace flakfall;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const TempFolder home;
    for (const char* name :
         {"scores.json", "progress.json", "career.json", "missions.json", "settings.json"}) {
        home.write(name, {data, size});
    }
    storage::Records records{home.path()};
    storage::Preferences preferences{home.path()};
    for (const auto& [table, entries] : records.scores.tables()) {
        records.scores.best(table);
    }
    const bool saved =
        records.scores.add(storage::ScoreTable{"siege"}, {"id", "name", 5}, {.games = 1});
    records.medals.award("mission", 2);
    records.career.add({.alerts{{"flak", 1}}});
    preferences.change([](storage::Settings& settings) { settings.name += "!"; });
    expect(!saved || (storage::Scores{home.path()}.lifetime().games > 0 &&
                      storage::Medals{home.path()}.of("mission") >= 2),
           "what was saved is lost");
    return 0;
}
