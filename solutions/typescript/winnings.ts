// Winnings: the Camel Cards puzzle of Advent of Code 2023, day 7.
//
// Parse, sort, add up. The sort is stable, so of two identical hands the earlier line stays first.
// The order is a parameter because the jokers stage brings another.
//
// Cost: O(n log n) for n lines.

import { byStrength, type Order, validate } from "./part1";

function parse(line: string): { hand: string; bid: number } {
  const match = line.match(/^(\S+)[ \t]+(\d+)$/);
  if (!match) {
    throw new RangeError(`"${line}" is not a hand and a bid`);
  }
  const [, hand, bid] = match;
  validate(hand);
  return { hand, bid: Number(bid) };
}

/** The sum of place times bid, with the weakest hand in place 1. */
export function winnings(text: string, order: Order): number {
  return text
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "")
    .map(parse)
    .sort((a, b) => order(a.hand, b.hand))
    .reduce((total, { bid }, index) => total + (index + 1) * bid, 0);
}

/** The winnings under Part 1's order. */
export function totalWinnings(text: string): number {
  return winnings(text, byStrength);
}
