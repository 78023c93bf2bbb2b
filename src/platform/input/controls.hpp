#pragma once

#include "platform/window/window_event.hpp"
#include "text/message.hpp"

#include <string_view>

namespace flakfall::platform {

enum class InputDevice { keyboard, mouse, pad, touch };

/// Every finger is this control, which no action is bound to.
inline const Control finger_control = "touch:finger";

Control control_of(Button button);
InputDevice device_of(const Control& control);

/// Whether there is such a key or button.
bool is_control(const Control& control);

/// A control's name as shown to the player. A key has the name that the keyboard's layout gives it.
text::Message label_of(const Control& control, PadMaker maker = PadMaker::xbox);

/// The English label that a key has on a US keyboard, which is all ASCII.
std::string plain_label_of(const Control& control);

} // namespace flakfall::platform
