#include "app/look_settings.hpp"
#include "bot/bot.hpp"
#include "content/problem_notice.hpp"
#include "play/game_choice.hpp"
#include "sim/step.hpp"
#include "support/game_in_window.hpp"
#include "support/long_language.hpp"
#include "view/classic/pixel_art.hpp"

using namespace flakfall;

namespace {

platform::WindowOptions unseen_at_full_size() {
    platform::WindowOptions options = GameInWindow::unseen();
    options.width = 1280;
    options.height = 720;
    return options;
}

/// Games drawn with the real font, in the long language, at the largest text size.
struct LongHud {
    LongHud() {
        window.use(content->media, {});
        window.set_text_scale(1.3F);
        look.language = long_language(*content);
    }

    std::shared_ptr<const Content> content = load().content;
    Look look = content->look;
    platform::Window window{unseen_at_full_size()};

    Rect box_of(const Label& label) {
        const float width = window.text_measure().width(label.text, label.style);
        const float shift = label.align == Align::left    ? 0.5F
                            : label.align == Align::right ? -0.5F
                                                          : 0;
        return Rect::around(label.position + Vec2{shift * width, 0}, {width, label.style.size});
    }

    void check_labels(const Frame& frame) {
        for (const DrawList* list : {&frame.field, &frame.overlay}) {
            const std::string words = lower_case(text_of(*list));
            REQUIRE_MESSAGE(words.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos,
                            words);
        }
        std::vector<Label> labels = items_of<Label>(frame.overlay);
        std::erase_if(labels, [](const Label& label) { return label.text.empty(); });
        REQUIRE(labels.size() >= 2);
        for (const Label& label : labels) {
            const Rect box = box_of(label);
            CHECK_MESSAGE((box.corner.x >= 0 && box.right() <= overlay_size.x), label.text);
            for (const Label& other : labels) {
                // A shadow has the text of its label.
                CHECK_MESSAGE((other.text == label.text || !box.overlaps(box_of(other))),
                              label.text, " / ", other.text);
            }
        }
    }

    /// Lets a bot play until cards are offered, and checks a frame of every half second.
    void play_checked(play::GameChoice choice, int ticks, const view::HudNotes& notes = {}) {
        choice.difficulty = content->defaults.difficulty;
        World world = new_game(content->rules,
                               play::setup_for(choice, *content->rules, choice.difficulty, 1));
        Bot bot{*find_named(content->bots, Name{"expert"}), world};
        view::Scene scene;
        while (world.tick < ticks && world.offers().empty()) {
            if (world.tick % 30 == 15) {
                Frame frame;
                scene.draw(world, look, {.hud = notes, .banners = true}, window.text_measure(),
                           frame);
                check_labels(frame);
            }
            Input input;
            input.players[0] = bot.play(world);
            step(world, input, {});
            scene.observe(world, look);
        }
    }
};

} // namespace

TEST_CASE_FIXTURE(LongHud, "the HUD and the banners are translated, and fit in a longer language") {
    const Name siege{"siege"};
    play_checked({.mode = siege}, 3600, {.best_score = 1'234'567});
    for (int wave = 2; wave <= 21; ++wave) {
        play_checked({.mode = siege, .wave = wave}, 240,
                     {.scored = false, .hurrying = true, .rival_score = 1'234'567});
    }
    for (int day = 10; day <= 28; ++day) {
        play_checked({.mode = Name{"daily"}, .date = parse_date("2027-02-" + std::to_string(day))},
                     30);
    }
    for (const Mission& mission : content->rules->missions) {
        play_checked({.mode = siege, .mission = mission.name}, 120, {.rival_score = 1'234'567});
    }
}

TEST_CASE("the pixel cabinet stays English where it cannot draw a translation") {
    const World world = new_game(plain_content()->rules, {Name{"classic"}});
    const auto written = [&](const std::string& translation) {
        Look look;
        look.language = std::make_shared<text::Language>(
            text::Language{.phrases = {{Name{"Wave {wave}"}, translation}}});
        DrawList list;
        return view::pixel_words({world, look, 1, list}, {"Wave {wave}"_t, {{"wave", 3}}}, 8);
    };
    CHECK(written("Welle {wave}") == "WELLE 3");
    CHECK(written("Våg {wave}") == "WAVE 3");
    CHECK(written("Angriffswelle {wave}") == "WAVE 3");
}

TEST_CASE("the language setting is saved, and one given for a single run is not") {
    const TempFolder home;
    const auto content = content_of("language.de = {}\nlanguage.fr = {}");
    const auto shown = [&](const storage::Preferences& preferences) {
        return app::apply_look_settings(*content, preferences.settings())->look.language->code;
    };
    storage::Preferences preferences{home.path()};
    CHECK(shown(preferences) == "en");
    preferences.change([](storage::Settings& settings) { settings.language = "de"; });
    preferences.start_in_language("fr");
    preferences.change([](storage::Settings& settings) { settings.shake = 0; });
    preferences.refresh();
    CHECK(shown(preferences) == "fr");
    CHECK(contains(preferences.text(), R"("language": "de")"));
    CHECK(shown(storage::Preferences{home.path()}) == "de");
    preferences.change([](storage::Settings& settings) { settings.language = "gone"; });
    CHECK(shown(preferences) == "en");
    CHECK(storage::Preferences{home.path()}.settings().language == "gone");
}

TEST_CASE("every setting has its explanation among the program's phrases") {
    const std::vector<std::string_view> phrases = text::program_phrases();
    for (const Field& field : fields_of<storage::Settings>()) {
        CHECK(std::ranges::binary_search(phrases, storage::explanation_of(field.name).key));
    }
}

TEST_CASE("the notice of a broken mod is one short sentence") {
    const TempFolder home;
    home.write("mods/broken.toml", "prefab.missile.no_such_component = {}");
    mods::LiveContent live{{project_root / "assets"}, mods::ModsFolder{home.path()}, {}};
    REQUIRE(live.load_first(storage::Preferences{home.path()}));
    CHECK(text::in_english(notice_of(live.problems().sorted().at(0), "")) ==
          "broken.toml is skipped: the Mods screen says why.");
}
