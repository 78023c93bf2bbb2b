// flakfall.com, which runs flakfall.exe and waits for it. A terminal neither waits for a windowed
// program nor learns its exit status, and prefers a .com to an .exe of the same name.

#include <windows.h>

#include <cstdio>
#include <cwchar>

int main() {
    constexpr DWORD longest_path = 32'768;
    static wchar_t game[longest_path];
    const DWORD length = GetModuleFileNameW(nullptr, game, longest_path);
    std::wmemcpy(game + length - 3, L"exe", 3);

    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION started{};
    if (CreateProcessW(game, GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &started) == 0) {
        std::fputs("flakfall: flakfall.exe cannot be started. Keep it beside flakfall.com.\n",
                   stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(started.hProcess, INFINITE);
    GetExitCodeProcess(started.hProcess, &status);
    return static_cast<int>(status);
}
