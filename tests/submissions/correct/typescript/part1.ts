// Part 1: classify a hand, and order two hands.
//
// A hand's strength is one number: its type's priority, followed by its ranks as written, as the
// digits of a number in base 13. The first digit that differs decides, as the rules ask.
//
// Cost: O(1), since a hand always has five cards.

export const RANKS = "23456789TJQKA";

/** The types by the sizes of their groups, weakest first. */
const TYPES = new Map([
  ["11111", "high card"],
  ["1112", "one pair"],
  ["122", "two pair"],
  ["113", "three of a kind"],
  ["23", "full house"],
  ["14", "four of a kind"],
  ["5", "five of a kind"],
]);
const PRIORITIES = [...TYPES.values()];

export type Order = (hand: string) => number;

/** Throws a RangeError unless the hand is five of the allowed characters. */
export function validate(hand: string, allowed = RANKS): void {
  if (hand.length !== 5 || ![...hand].every((card) => allowed.includes(card))) {
    throw new RangeError(`"${hand}" is not five of ${allowed}`);
  }
}

export function count(cards: string, rank: string): number {
  let found = 0;
  for (const card of cards) {
    if (card === rank) found++;
  }
  return found;
}

/** The type's name, which depends only on the sizes of the groups. */
export function handType(hand: string): string {
  validate(hand);
  const sizes = [...new Set(hand)].map((rank) => count(hand, rank));
  return TYPES.get(sizes.sort((a, b) => a - b).join(""))!;
}

/** The strength of a hand that counts as this type. */
export function score(type: string, hand: string, ranks = RANKS): number {
  const priority = PRIORITIES.indexOf(type);
  return [...hand].reduce((sum, card) => sum * ranks.length + ranks.indexOf(card), priority);
}

/** The key that sorts hands from the weakest to the strongest. */
export function strength(hand: string): number {
  return score(handType(hand), hand);
}

/** 1 if hand1 wins, -1 if hand2 wins, 0 for a tie. */
export function compare(hand1: string, hand2: string): number {
  return Math.sign(strength(hand1) - strength(hand2));
}
