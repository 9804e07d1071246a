// Texas Hold'em: the showdown. The rules are in holdem_showdown.md.

import { GameException } from "./holdem";

/** Return the strongest five of the seven. */
export function bestFive(cards: string[]): string[] {
  throw new Error("not written yet");
}

/** Return the indexes of the winning players, lowest first. */
export function winners(board: string[], players: string[][]): number[] {
  throw new Error("not written yet");
}
