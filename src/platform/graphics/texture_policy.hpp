#pragma once

namespace flakfall::platform {

/// What to do about an image that has no texture of the size at which it is wanted.
enum class TexturePolicy {
    wait,    ///< Draw it, however long that takes.
    draft,   ///< A large one is stretched from a draft while another thread draws it.
    stretch, ///< Stretch any texture of it, since the size is about to change again.
};

} // namespace flakfall::platform
