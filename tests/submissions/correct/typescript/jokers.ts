// Jokers: the second half of Camel Cards (Advent of Code 2023, day 7).
//
// Jokers help most when they all join the largest other group. That decides the type; the
// tie-break reads the hand as written, with J lowest.
//
// Cost: O(n log n) for n lines.

import { count, handType, RANKS, score } from "./part1";
import { winnings } from "./winnings";

const JOKER_RANKS = `J${RANKS.replace("J", "")}`;

/** The key that sorts hands with jokers, weakest first. */
function jokerStrength(hand: string): number {
  const others = [...hand.replaceAll("J", "")];
  const [mostCommon = "J"] = others.sort((a, b) => count(hand, b) - count(hand, a));
  return score(handType(hand.replaceAll("J", mostCommon)), hand, JOKER_RANKS);
}

/** The winnings when J is a joker. */
export function totalWinningsWithJokers(text: string): number {
  return winnings(text, jokerStrength);
}
