import { ask, listenFor } from "./connection.js";

/** `game.time`. The server keeps the clock, and moves it for a Combat update with the option `worldTime`. */
export function gameTime(worldTime) {
  const clock = { worldTime, advance: (delta) => ask("time", { delta }) };
  listenFor("time", ({ time, delta }) => {
    clock.worldTime = time;
    Hooks.callAll("updateWorldTime", time, delta);
  });
  return clock;
}
