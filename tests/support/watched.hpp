#pragma once

#include "support/drawing.hpp"
#include "support/loading.hpp"
#include "view/scene.hpp"

namespace flakfall {

/// The sandbox, and a scene that watches it.
struct Watched {
    explicit Watched(std::shared_ptr<const Content> loaded = plain_content())
        : content(std::move(loaded)), world(new_game(content->rules, {Name{"sandbox"}})) {}

    std::shared_ptr<const Content> content;
    World world;
    view::Scene scene;

    void pass(int ticks) {
        repeat(ticks, [&] {
            run(world, 1);
            scene.observe(world, content->look);
        });
    }

    DrawList field(const view::DrawOptions& options = {}) const {
        EvenLetters letters;
        Frame frame;
        scene.draw(world, content->look, options, letters, frame);
        return frame.field;
    }

    bool heard(std::string_view sound) {
        const Cues cues = scene.take_cues();
        return std::ranges::find(cues, Name{sound}, &Cue::sound) != cues.end();
    }
};

} // namespace flakfall
