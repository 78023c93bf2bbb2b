#include "app/inspector/inspector_context.hpp"

#include "ui/widgets/frames.hpp"

#include <utility>

namespace flakfall::app {

ui::Widget InspectorContext::label(std::string words, Color color, Align align) {
    return ui::line(std::move(words), style, color, align)
        .cut_to(1)
        .padding(6, 0)
        .height(row_height);
}

ui::Widget InspectorContext::heading(std::string_view words) const {
    return ui::caption(std::string{words}, colors().accent).cut_to(1).padding(6, 0);
}

ui::Widget InspectorContext::button(std::string words, bool is_on, ui::Action press,
                                    Align align) const {
    return label(std::move(words), colors().text, align)
        .on_press(std::move(press), nullptr)
        .repeats()
        .painted([is_on](const ui::Canvas& canvas) {
            const float glow = (is_on ? 0.4F : 0) + (canvas.pointed ? 0.15F : 0);
            canvas.list.add(Panel{canvas.box.grown(-1), mix(canvas.colors.spent.faded(0.6F),
                                                            canvas.colors.accent, glow)});
        });
}

ui::Widget InspectorContext::scrolling(ui::Widget rows, std::string id) {
    return ui::row(rows.scrolls().named(std::move(id)).width(1).grow(),
                   ui::Widget{}.width(13).rigid())
        .grow();
}

} // namespace flakfall::app
