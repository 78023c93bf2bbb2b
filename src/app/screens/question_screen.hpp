#pragma once

#include "app/screens/menu_screen.hpp"

namespace flakfall {

/// Asks before something that cannot be undone. Esc, and the first answer, go back.
class QuestionScreen final : public MenuScreen {
public:
    QuestionScreen(AppContext& app, std::string question, std::string no, std::string yes,
                   std::function<void()> on_yes)
        : MenuScreen(app, std::move(question), {350}, 260) {
        menu_.replace({back_item(std::move(no)), {std::move(yes), std::move(on_yes)}});
    }

    bool stops_time() const override { return true; }
};

} // namespace flakfall
