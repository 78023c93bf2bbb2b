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
    return "Flakfall needs WebAssembly, which this browser lacks or has switched off. Switch it " +
      "on for this page, or use a current browser.";
  }
  if (!WebAssembly.Exception || typeof DecompressionStream !== "function") {
    return "This browser is too old for Flakfall. Update it, and load this page again.";
  }
  if (!document.createElement("canvas").getContext("webgl")) {
    return "Flakfall needs WebGL, which this browser lacks or has switched off. Switch on " +
      "graphics acceleration in its settings, and load this page again.";
  }
  return "";
}

const missing = whatIsMissing();
if (missing) {
  showFailure(missing);
} else {
  import("./page.js")
    .then((page) => page.play(showFailure))
    .catch((error) => showFailure(`Flakfall could not start: ${error.message}\nLoad this page again.`));
}
