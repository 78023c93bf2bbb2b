#pragma once

#include "app/editor/stage.hpp"
#include "app/editor/timeline.hpp"
#include "app/feedback.hpp"
#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"

#include <memory>
#include <string>

namespace flakfall::app {

/// The mission editor: the field, the timeline and the panel. It saves as it goes.
class EditorScreen final : public PageScreen {
public:
    EditorScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, Feedback& feedback,
                 missions::Editing editing);

    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;
    void save() override;
    void close() override { save(); }
    bool is_static() const override;
    bool hides_the_rest() const override { return true; }
    bool edits_the_data() const override { return true; }
    bool takes_text() const override { return state_.fields.is_typing(); }
    bool takes_paste() const override { return state_.has_copied; }

private:
    std::string key() const {
        return std::string{state_.editing.names.spell(state_.editing.opened().name)};
    }
    void begin_editing();
    void follow_file();
    void follow_draft();
    bool is_mid_attack(float seconds) const;
    void try_from(float seconds);
    void take_try(const missions::Attempt& attempt, bool has_ended);
    void share();
    text::Phrase advice() const;
    ui::Widget transport(const text::Translator& say);
    ui::Widget side_panel(const text::Translator& say);
    ui::Widget describe(const text::Translator& /*say*/) override;

    Profile& profile_;
    Feedback& feedback_;
    EditorState state_;
    Stage stage_{state_};
    Timeline timeline_{state_};
    std::shared_ptr<const Rules> previewed_; ///< The rules of the draft that the preview has.
    bool has_shots_in_preview_ = false;
    double seconds_to_save_ = 0;
    bool has_failed_to_save_ = false;
};

} // namespace flakfall::app
