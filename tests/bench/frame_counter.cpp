// Preloaded into an SDL 1 or SDL 2 program, it appends the time of each frame to $FRAME_LOG.
#include <dlfcn.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

namespace {

void log_frame() {
    static std::FILE* const log = std::fopen(std::getenv("FRAME_LOG"), "a");
    std::fprintf(
        log, "%f\n",
        std::chrono::duration<double>{std::chrono::steady_clock::now().time_since_epoch()}.count());
    std::fflush(log);
}

} // namespace

extern "C" void SDL_RenderPresent(void* renderer) {
    static const auto real =
        reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"));
    real(renderer);
    log_frame();
}

extern "C" void SDL_UpdateRects(void* screen, int count, void* rects) {
    static const auto real =
        reinterpret_cast<void (*)(void*, int, void*)>(dlsym(RTLD_NEXT, "SDL_UpdateRects"));
    real(screen, count, rects);
    log_frame();
}
