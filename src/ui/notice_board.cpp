#include "ui/notice_board.hpp"

#include "ui/widgets/buttons.hpp"
#include "ui/widgets/frames.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace flakfall::ui {
namespace {

constexpr float board_margin = 20;
constexpr float over_the_ground = 150; // From the sheet's foot to the board's, where it is free.
constexpr float search_step = 6;

/// The free place of a size that is nearest to the foot of the sky, at the left or else further
/// right. With `spares_all`, text and pictures are avoided as well as targets.
std::optional<Rect> free_place(Vec2 size, Vec2 sheet, const Boxes& beneath, bool spares_all) {
    std::vector<Rect> taken;
    for (const Box& box : beneath) {
        const Widget& widget = *box.widget;
        // A surface to draw on is mostly empty, and leaves no room elsewhere.
        if (!box.is_hidden && !widget.does.grip &&
            (widget.is_target() || (spares_all && box.parent && (widget.text || widget.paint)))) {
            taken.push_back(box.rect.grown(2));
        }
    }
    const float usual = sheet.y - over_the_ground - size.y;
    for (float x = board_margin; x + size.x <= sheet.x; x += 10 * search_step) {
        for (float away = 0; away < sheet.y; away += search_step) {
            for (const float y : {usual + away, usual - away}) {
                const Rect place{{x, y}, size};
                if (y >= 0 && place.bottom() <= sheet.y &&
                    std::ranges::none_of(taken,
                                         [&](Rect other) { return other.overlaps(place); })) {
                    return place;
                }
            }
        }
    }
    return std::nullopt;
}

Widget close_button(const UiContext& ui) {
    if (ui.shows_keys()) {
        return key_cap(ui.look().colors, label_of(ui, dismiss_key));
    }
    return Widget{}.width(26).height(26).rigid().painted([](const Canvas& canvas) {
        for (const Vec2 arm : {Vec2{5, 5}, Vec2{5, -5}}) {
            canvas.list.add(Stroke{canvas.box.centre() - arm, canvas.box.centre() + arm, 2,
                                   canvas.pointed ? canvas.colors.text : canvas.colors.muted});
        }
    });
}

} // namespace

Widget NoticeBoard::notices(std::size_t count) const {
    const Palette& colors = ui_.look().colors;
    Widget all = column().gap(6);
    for (const Notice& notice :
         std::span{ui_.notices.all()}.first(std::min(count, ui_.notices.all().size()))) {
        const std::string words = ui_.translator()(notice.message);
        Widget close =
            close_button(ui_)
                .named(std::to_string(notice.number))
                .on_press([this, number = notice.number] { ui_.notices.dismiss(number); },
                          &InterfaceSounds::menu_back);
        Widget shown = line(words, {16}, colors.text).cut_to(2);
        Sheet sheet = ui_.sheet();
        if (break_into_lines(*shown.text, place_.size.x - 70, 1, sheet).is_cut) {
            close.with_tip(tip(colors, "", {words}).width(800));
        }
        all.add(
            row(row(shown.grow(), std::move(close))
                    .gap(12)
                    .padding(14, 5)
                    .painted([edge = notice.is_problem ? colors.warning
                                                       : colors.accent](const Canvas& canvas) {
                        canvas.list.add(Panel{canvas.box, canvas.colors.panel});
                        canvas.list.add(Panel{{canvas.box.corner, {4, canvas.box.size.y}}, edge});
                    })));
    }
    return all;
}

Widget NoticeBoard::describe() const {
    return column(spacer(place_.corner.y).rigid(), row(Widget{}.width(place_.corner.x).rigid(),
                                                       notices(shown_).width(place_.size.x)));
}

bool NoticeBoard::handle(const platform::WindowEvent& event) {
    if (shown_ == 0 || ui_.notices.all().empty()) {
        return false;
    }
    if (dismiss_key.is_pressed_in(event)) {
        ui_.notices.dismiss(ui_.notices.all().front().number);
        return false; // The key may also be bound to something.
    }
    return interface_.handle(event);
}

void NoticeBoard::draw(DrawList& overlay, const Boxes& beneath) {
    Sheet sheet = ui_.sheet();
    const float widest = sheet.size().x - 2 * board_margin;
    const auto find_room = [&](std::size_t count, float width, bool spares_all) {
        Widget wanted = notices(count);
        if (ui_.is_small()) {
            fit_to_small_window(wanted, width, sheet);
            wanted = Widget{std::move(wanted.children.front())};
        }
        const std::optional<Rect> place =
            free_place(wanted_size(wanted, width, sheet), sheet.size(), beneath, spares_all);
        place_ = place.value_or(place_);
        shown_ = place ? count : 0;
        return place.has_value();
    };
    shown_ = ui_.notices.all().size();
    for (std::size_t count = shown_; count > 0 && !find_room(count, widest, true); --count) {
    }
    if (shown_ == 0 && !ui_.notices.all().empty() && !find_room(1, widest, false)) {
        find_room(1, widest / 2.5F, false);
    }
    // A phone's screen may be all targets, and a notice must still be seen.
    if (shown_ == 0 && !ui_.notices.all().empty() && ui_.is_small()) {
        shown_ = 1;
        place_ = {{board_margin, 0}, {widest, 0}};
    }
    interface_.draw(overlay);
}

} // namespace flakfall::ui
