// Says why the game cannot run here, or starts it. It is no module, so that it runs anywhere.
"use strict";

function showFailure(message) {
  document.getElementById("cover").className = "failed";
  document.getElementById("message").textContent = message;
}

function whatIsMissing() {
  if (location.protocol === "file:") {
    return "A browser does not let a page load a game from the disk. Put this folder on a web " +
      "server, or run “python3 -m http.server” in it and open the address that it prints.";
  }
  if (typeof WebAssembly !== "object") {
    return say("Flakfall needs WebAssembly, which this browser lacks or has switched off. Switch it " +
      "on for this page, or use a current browser.");
  }
  if (!WebAssembly.Exception || typeof DecompressionStream !== "function") {
    return say("This browser is too old for Flakfall. Update it, and load this page again.");
  }
  if (!document.createElement("canvas").getContext("webgl")) {
    return say("Flakfall needs WebGL, which this browser lacks or has switched off. Switch on " +
      "graphics acceleration in its settings, and load this page again.");
  }
  return "";
}

const missing = whatIsMissing();
if (missing) {
  showFailure(missing);
} else {
  document.getElementById("message").textContent = say("HOLD THE SKY.  SAVE THE CITIES.");
  import("./page.js")
    .then((page) => page.play(showFailure))
    .catch((error) => showFailure(say("Flakfall could not start: {cause}\nLoad this page again.", { cause: error.message })));
}
