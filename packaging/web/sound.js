// A browser keeps a page silent until the player has pressed something.

const millisecondsToStart = 2000;

export class Sound {
  constructor(game, onTrouble) {
    this.game = game;
    // A finger counts as a press only when it lifts, and iOS stops the sound again after a call.
    for (const type of ["keydown", "mousedown", "pointerup", "touchend"]) {
      addEventListener(type, () => this.resume(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => (document.hidden ? this.context?.suspend() : this.resume()));
    // A page learns of a pad at its first press, which some browsers do not count.
    addEventListener("gamepadconnected", () => {
      this.resume();
      setTimeout(() => {
        if (this.context?.state === "suspended" && !document.hidden) {
          onTrouble("sound_needs_a_press");
        }
      }, millisecondsToStart);
    });
  }

  get context() {
    return this.game.SDL2?.audioContext;
  }

  /** SDL uses the context that it finds. At any rate but the game's it would resample, and distort. */
  open(sampleRate) {
    if (globalThis.AudioContext) {
      (this.game.SDL2 ??= {}).audioContext ??= new AudioContext({ sampleRate });
    }
  }

  resume() {
    if (this.context && this.context.state !== "running" && !document.hidden) {
      this.context.resume().catch(() => {});
    }
  }

  /** Call it each frame. A pad's presses raise no event, but may let the sound start. */
  resumeIfAllowed() {
    if (navigator.userActivation?.isActive) {
      this.resume();
    }
  }
}
