// Part 1: classify a hand, and order two hands.
//
// The order is one comparator: first the type, then the ranks as written.
//
// Cost: O(1), since a hand always has five cards.

export const RANKS = "23456789TJQKA";

/** The types, weakest first, each with the sizes of its groups. */
const TYPES = [
  { name: "high card", groups: "1 1 1 1 1" },
  { name: "one pair", groups: "2 1 1 1" },
  { name: "two pair", groups: "2 2 1" },
  { name: "three of a kind", groups: "3 1 1" },
  { name: "full house", groups: "3 2" },
  { name: "four of a kind", groups: "4 1" },
  { name: "five of a kind", groups: "5" },
];

/** A comparator of hands, as `sort` takes it: positive if the first is stronger. */
export type Order = (hand1: string, hand2: string) => number;

/** Throws a RangeError unless the hand is five of the allowed characters. */
export function validate(hand: string, allowed = RANKS): void {
  if (hand.length !== 5 || ![...hand].every((card) => allowed.includes(card))) {
    throw new RangeError(`"${hand}" is not five of ${allowed}`);
  }
}

export function groupSize(hand: string, rank: string): number {
  return [...hand].filter((card) => card === rank).length;
}

/** The place of the hand's type in TYPES, which depends only on the sizes of the groups. */
export function priority(hand: string): number {
  const sizes = [...new Set(hand)].map((rank) => groupSize(hand, rank));
  const groups = sizes.sort((a, b) => b - a).join(" ");
  return TYPES.findIndex((type) => type.groups === groups);
}

/** Read from left to right, the higher rank at the first difference wins. */
export function asWritten(hand1: string, hand2: string, ranks = RANKS): number {
  const differences = [...hand1].map((card, i) => ranks.indexOf(card) - ranks.indexOf(hand2[i]));
  return differences.find((difference) => difference !== 0) ?? 0;
}

export const byStrength: Order = (hand1, hand2) =>
  priority(hand1) - priority(hand2) || asWritten(hand1, hand2);

/** The type's name, such as "full house". */
export function handType(hand: string): string {
  validate(hand);
  return TYPES[priority(hand)].name;
}

/** 1 if hand1 wins, -1 if hand2 wins, 0 for a tie. */
export function compare(hand1: string, hand2: string): number {
  validate(hand1);
  validate(hand2);
  return Math.sign(byStrength(hand1, hand2));
}
