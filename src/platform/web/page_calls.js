// What host.cpp calls. `Module.page` is made by packaging/web/page.js.
addToLibrary({
  page_download__deps: ["$UTF8ToString"],
  page_download: (name, bytes, size) =>
    Module["page"].download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size)),
  page_ask_for_file: () => Module["page"].askForFile(),
  page_set_fullscreen: (fullscreen) => Module["page"].setFullscreen(Boolean(fullscreen)),
  page_run_frames__deps: ["$autoResumeAudioContext", "$dynCall"], // SDL uses them without saying so.
  page_run_frames: () => Module["page"].runFrames(),
  page_fail__deps: ["$UTF8ToString"],
  page_fail: (message) => Module["page"].fail(UTF8ToString(message)),
});
