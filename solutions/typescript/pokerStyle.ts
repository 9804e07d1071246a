// Poker style: within a type, the groups' ranks decide.
//
// Rewrite a hand with its larger groups first, and its higher ranks first among groups of one size.
// Part 1's order on the rewritten hand is then the poker-style order. Part 2's reasoning about
// completions still holds.
//
// Cost: O(1) for both functions.

import { compare, groupSize, RANKS, validate } from "./part1";
import {
  type Extremes,
  joiningCompletions,
  strongest,
  validatePartial,
  weakestCompletion,
  withTypes,
} from "./part2";

/** The cards in the order in which they count: 32K7K becomes KK732. */
function inGroups(hand: string): string {
  validate(hand);
  return [...hand]
    .sort((a, b) => groupSize(hand, b) - groupSize(hand, a) || RANKS.indexOf(b) - RANKS.indexOf(a))
    .join("");
}

/** 1 if hand1 wins, -1 if hand2 wins, 0 for a tie. */
export function comparePokerStyle(hand1: string, hand2: string): number {
  return compare(inGroups(hand1), inGroups(hand2));
}

/** A strongest and a weakest completion, each with its type. */
export function bestAndWorstPokerStyle(partial: string): Extremes {
  validatePartial(partial);
  const best = strongest(joiningCompletions(partial), comparePokerStyle);
  return withTypes(best, weakestCompletion(partial));
}
