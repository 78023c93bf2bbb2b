// What host.cpp calls. `Module.page` is made by packaging/web/page.js; under node there is none.
addToLibrary({
  page_download__deps: ["$UTF8ToString"],
  page_download: (name, bytes, size) =>
    Module["page"].download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size)),
  page_ask_for_file: () => Module["page"].askForFile(),
  page_copy__deps: ["$UTF8ToString"],
  page_copy: (text) => Module["page"].copy(UTF8ToString(text)),
  page_ask_for_paste: () => Module["page"].askForPaste(),
  page_open_manual: () => Module["page"].openManual(),
  page_want_file__deps: ["$UTF8ToString"],
  page_want_file: (path) => Module["page"]?.wantFile(UTF8ToString(path)),
  page_link_prefix__deps: ["$stringToUTF8"],
  page_link_prefix: (prefix, room) => stringToUTF8(Module["page"] ? `${location.origin}${location.pathname}#` : "", prefix, room),
  page_set_fullscreen: (fullscreen) => Module["page"].setFullscreen(Boolean(fullscreen)),
  page_confirm_saves: () => Module["page"].confirmSaves(),
  page_try_lock: (descriptor) => Module["page"]?.storage.locks.tryLock(descriptor) ?? true,
  page_can_rumble: () => "vibrationActuator" in (globalThis.Gamepad?.prototype ?? {}),
  page_is_touched: () => globalThis.matchMedia?.("(pointer: coarse)").matches ?? false,
  page_rumble: (heavy, light, seconds) => Module["page"].rumble(heavy, light, seconds),
  page_set_sample_rate: (rate) => Module["page"]?.sound.open(rate),
  page_run_frames__deps: ["$autoResumeAudioContext", "$dynCall", "$setValue"], // Undeclared needs of SDL.
  page_run_frames: () => Module["page"].runFrames(),
  page_fail__deps: ["$UTF8ToString"],
  page_fail: (message) => Module["page"].fail(UTF8ToString(message)),
});
