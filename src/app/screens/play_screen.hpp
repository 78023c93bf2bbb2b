#pragma once

#include "app/inspector/inspector.hpp"
#include "app/play/match.hpp"
#include "app/shell.hpp"

namespace flakfall {

/// A game of the shell's mode, in the player's hands.
class PlayScreen final : public Screen {
public:
    explicit PlayScreen(Shell& shell);

    void handle(const WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;
    void reload() override { match_.reload(shell_.content); }
    void close() override { settle_score(); }
    bool draws_pointer() const override { return !match_.has_bot() && !is_inspecting(); }
    bool takes_text() const override { return inspector_ && inspector_->is_typing(); }

private:
    /// The inspector stands aside while upgrades are on offer.
    bool is_inspecting() const {
        return inspector_ && (match_.world().offers().empty() || match_.speed() == 0);
    }
    Vec2 aim() const;
    bool is_scored() const { return match_.is_scored() && !shell_.wave; }
    void handle_play(const WindowEvent& event);
    void handle_choice(const WindowEvent& event);
    void go_on();

    /// Offers the score, once, and says whether it is a new best.
    bool settle_score();

    Shell& shell_;
    Match match_;
    EditLog edits_;
    std::optional<Inspector> inspector_;
    ScoreTable table_;
    std::int64_t best_before_;
    bool settled_ = false;
};

} // namespace flakfall
