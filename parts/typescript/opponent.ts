// Follow-up: against an opponent. The rules are in followup_opponent.md.

/** Return "win", "lose", "tie" or "undecided". */
export function outcome(partial: string, opponent: string): string {
  throw new Error("not written yet");
}
