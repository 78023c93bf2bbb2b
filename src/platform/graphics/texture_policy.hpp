#pragma once

namespace flakfall::platform {

/// What to do about an image that has no texture of the size at which it is wanted.
enum class TexturePolicy {
    wait,    ///< Draw the image at that size, however long it takes.
    draft,   ///< Stretch a small draft of a large image while another thread draws it in full.
    stretch, ///< Stretch any existing texture, since the size is about to change again.
};

} // namespace flakfall::platform
