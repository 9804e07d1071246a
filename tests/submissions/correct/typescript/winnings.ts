// Winnings: the Camel Cards puzzle of Advent of Code 2023, day 7.
//
// Parse, sort, add up. The sort is stable, so of two identical hands the earlier line stays first.
// The order is a parameter because the jokers stage brings another.
//
// Cost: O(n log n) for n lines.

import { type Order, strength } from "./part1";

function parse(line: string, order: Order): { key: number; bid: number } {
  const match = /^(\S+)\s+(\d+)$/.exec(line.trim());
  if (!match) {
    throw new RangeError(`"${line}" is not a hand and a bid`);
  }
  return { key: order(match[1]), bid: Number(match[2]) };
}

/** The sum of place times bid, with the weakest hand in place 1. */
export function winnings(text: string, order: Order): number {
  return text
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map((line) => parse(line, order))
    .sort((a, b) => a.key - b.key)
    .reduce((total, { bid }, index) => total + (index + 1) * bid, 0);
}

/** The winnings under Part 1's order. */
export function totalWinnings(text: string): number {
  return winnings(text, strength);
}
