// Winnings, with and without jokers.

import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { totalWinningsWithJokers } from "./jokers";
import { totalWinnings } from "./winnings";

const EXAMPLE = "32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n";

function assertRisingWithJokers(...hands: string[]): void {
  for (const [at, stronger] of hands.slice(1).entries()) {
    const total = totalWinningsWithJokers(`${stronger} 10\n${hands[at]} 1`);
    assert.equal(total, 1 + 2 * 10, `${stronger} beats ${hands[at]}`);
  }
}

describe("winnings", () => {
  it("adds up the example", () => {
    assert.equal(totalWinnings(EXAMPLE), 6440);
  });

  it("reads cards as they are written", () => {
    assert.equal(totalWinnings("33332 10\n2AAAA 1"), 1 + 2 * 10);
  });

  it("keeps identical hands in their order", () => {
    for (const total of [totalWinnings, totalWinningsWithJokers]) {
      assert.equal(total("23456 10\n23456 1\n23456 1"), 10 + 2 * 1 + 3 * 1);
    }
  });

  it("takes any gaps, blank lines and line ends", () => {
    assert.equal(totalWinnings("\n23456\t1\r\n \t\n23457   10"), 1 + 2 * 10);
  });

  it("gives nothing for no lines", () => {
    assert.equal(totalWinnings(""), 0);
  });

  it("rejects invalid lines", () => {
    for (const line of ["2345X 1", "2345 1", "23456", "23456 1x", "23456 1 2"]) {
      assert.throws(() => totalWinnings(line), RangeError);
    }
  });
});

describe("jokers", () => {
  it("change the example's total", () => {
    assert.equal(totalWinningsWithJokers(EXAMPLE), 5905);
  });

  it("join the largest other group", () => {
    assertRisingWithJokers("AAKKQ", "JJ234", "AAAKQ", "2233J", "AAAKK", "222AJ");
  });

  it("make the weakest five of a kind by themselves", () => {
    assertRisingWithJokers("AAAAK", "JJJJJ", "22222");
  });

  it("are below a two in a tie", () => {
    assertRisingWithJokers("JAAAA", "22222", "AJAAJ", "AAJAJ");
  });
});
