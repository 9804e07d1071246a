// Part 2: unknown cards. The rules are in part2.md.

/** The best and the worst completion, each with its type. This is given: keep its names. */
export interface Extremes {
  best: string;
  bestType: string;
  worst: string;
  worstType: string;
}

/** Return the best and the worst completion, each with its type. */
export function bestAndWorst(partial: string): Extremes {
  throw new Error("not written yet");
}
