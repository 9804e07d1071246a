// Part 1: hand types and their order. The rules are in part1.md.

/** Return the type, such as "two pair". */
export function handType(hand: string): string {
  throw new Error("not written yet");
}

/** Return 1 if hand1 wins, -1 if hand2 wins, and 0 for a tie. */
export function compare(hand1: string, hand2: string): number {
  throw new Error("not written yet");
}
