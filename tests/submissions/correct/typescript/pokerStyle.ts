// Poker style: within a type, the groups' ranks decide.
//
// Rewrite a hand with its larger groups first, and its higher ranks first among groups of one size.
// Part 1's order on the rewritten hand is then the poker-style order. Part 2's reasoning about
// completions still holds.
//
// Cost: O(1) for both functions.

import { count, RANKS, strength } from "./part1";
import {
  type Extremes,
  joiningCompletions,
  strongest,
  weakestCompletion,
  withTypes,
} from "./part2";

/** The key that sorts hands in poker style, weakest first. */
function pokerStrength(hand: string): number {
  const cards = [...hand].sort(
    (a, b) => count(hand, b) - count(hand, a) || RANKS.indexOf(b) - RANKS.indexOf(a),
  );
  return strength(cards.join(""));
}

/** 1 if hand1 wins, -1 if hand2 wins, 0 for a tie. */
export function comparePokerStyle(hand1: string, hand2: string): number {
  return Math.sign(pokerStrength(hand1) - pokerStrength(hand2));
}

/** A strongest and a weakest completion, each with its type. */
export function bestAndWorstPokerStyle(partial: string): Extremes {
  const worst = weakestCompletion(partial);
  return withTypes(strongest(joiningCompletions(partial), pokerStrength), worst);
}
