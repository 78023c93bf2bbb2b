#pragma once

#include "app/modding/mods_folder.hpp"
#include "app/screens/screen_stack.hpp"
#include "app/storage/best_scores.hpp"
#include "app/ui/notices.hpp"
#include "content/content.hpp"
#include "draw/cue.hpp"
#include "draw/viewport.hpp"
#include "sim/components/mode.hpp"

#include <random>

namespace flakfall {

/// What the screens share.
struct Shell {
    std::shared_ptr<const Content> content;
    TextMeasure& measure;
    BestScores scores;
    Preferences preferences;
    ModsFolder mods;

    // The next game.
    Name mode{};
    Name difficulty{};
    std::optional<int> wave{}; ///< A game that starts at a chosen wave is not scored.
    int players = 1;
    Name bot{};
    std::optional<std::uint64_t> seed{};

    Vec2 window_size = overlay_size;
    Vec2 pointer = window_size / 2; ///< In the window's pixels.
    Cues cues{};
    Name music{};
    Notices notices{};
    ScreenStack screens{}; ///< Last, as a screen uses the rest until it is gone.

    const Look& look() const { return content->look; }
    void play(Name sound) { cues.push_back({sound}); }

    Vec2 pointer_on(Vec2 sheet) const { return Viewport{sheet, window_size}.to_sheet(pointer); }

    std::string spell(Name name) const { return std::string{content->rules->names.spell(name)}; }

    /// One of the chosen mode's components, or null.
    template <typename Component>
    const Component* mode_has() const {
        return find_named(content->rules->modes, mode)->director.find<Component>();
    }

    ScoreTable score_table() const {
        return {spell(mode), content->mods_fingerprint,
                mode_has<Mode>()->difficulties ? spell(difficulty) : ""};
    }

    /// Hands new content to every screen.
    void adopt(std::shared_ptr<const Content> loaded) {
        content = std::move(loaded);
        if (find_named(content->rules->modes, mode) == nullptr) {
            mode = content->defaults.mode;
        }
        if (find_named(content->rules->difficulties, difficulty) == nullptr) {
            difficulty = content->defaults.difficulty;
        }
        screens.reload();
    }

    static std::uint64_t fresh_seed() { return std::random_device{}(); }
};

} // namespace flakfall
