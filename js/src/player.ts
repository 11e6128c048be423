/** Defines `<logigrid-player>`, which plays a `Game`. It needs a DOM. */

import { wrongType } from "./errors.js";
import type { AnyPuzzle } from "./face.js";
import { Game } from "./game.js";
import { LogigridPlayer } from "./player/web/element.js";
import { copied } from "./source.js";

export { LogigridPlayer };
export type { Host, Request, Scene, View } from "./player/web/protocol.js";

declare global {
  interface HTMLElementTagNameMap {
    "logigrid-player": LogigridPlayer;
  }
}

export interface PlayOptions {
  /** Whether progress is kept in `localStorage`, as it is by default. */
  remember?: boolean;
}

/** A new player, to put in the page. A bare puzzle is played with its cross-outs made for it. */
export function play(played: Game<AnyPuzzle> | AnyPuzzle, options?: PlayOptions): LogigridPlayer {
  const { remember = true } = copied(options, ["remember"]);
  if (typeof remember !== "boolean") throw wrongType("remember", "give true or false");
  const game = played instanceof Game ? played : new Game(played, { assistance: "cross_outs" });
  return Object.assign(new LogigridPlayer(), { host: { ...game.host(), remember } });
}
