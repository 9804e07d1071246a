// Partial hands: their best and worst completions, and what is certain against an opponent.

import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { outcome } from "./opponent";
import { handType } from "./part1";
import { bestAndWorst, type Extremes } from "./part2";
import { bestAndWorstPokerStyle } from "./pokerStyle";
import { bestAndWorstRealDeck } from "./realDeck";

const INVALID = ["", "234?", "2345??", "23X??"];

function extremes(best: string, worst: string): Extremes {
  return { best, bestType: handType(best), worst, worstType: handType(worst) };
}

function assertValidates(complete: (partial: string) => Extremes): void {
  for (const bad of INVALID) {
    assert.throws(() => complete(bad), RangeError);
  }
}

describe("Part 2", () => {
  it("gives a complete hand as both", () => {
    assert.deepEqual(bestAndWorst("J4J74"), extremes("J4J74", "J4J74"));
  });

  it("needs no known card", () => {
    assert.deepEqual(bestAndWorst("?????"), extremes("AAAAA", "23456"));
  });

  it("lets the tie-break choose among completions of one type", () => {
    assert.deepEqual(bestAndWorst("2345?"), extremes("23455", "23456"));
    assert.deepEqual(bestAndWorst("TA???"), extremes("TAAAA", "TA234"));
  });

  it("prefers the largest group to the highest rank", () => {
    assert.deepEqual(bestAndWorst("77K??"), extremes("77K77", "77K23"));
  });

  it("rejects invalid hands", () => {
    assertValidates(bestAndWorst);
  });
});

describe("completions in poker style", () => {
  it("keep the known cards in place", () => {
    assert.deepEqual(bestAndWorstPokerStyle("2345?"), extremes("23455", "23456"));
  });

  it("need a valid hand", () => {
    assertValidates(bestAndWorstPokerStyle);
  });
});

describe("a real deck", () => {
  it("has no fifth ace", () => {
    assert.deepEqual(bestAndWorstRealDeck("AAAA?"), extremes("AAAAK", "AAAA2"));
  });

  it("prefers four aces to four of the known rank", () => {
    assert.deepEqual(bestAndWorstRealDeck("2????"), extremes("2AAAA", "23456"));
  });

  it("puts the fifth card first if it is higher", () => {
    assert.deepEqual(bestAndWorstRealDeck("77???"), extremes("77A77", "77234"));
  });

  it("rejects five of a rank", () => {
    assert.throws(() => bestAndWorstRealDeck("77777"), RangeError);
  });

  it("rejects invalid hands", () => {
    assertValidates(bestAndWorstRealDeck);
  });
});

describe("the outcome against an opponent", () => {
  it("is certain if all completions agree", () => {
    assert.equal(outcome("3456?", "2AKQJ"), "win");
    assert.equal(outcome("2345?", "33456"), "lose");
    assert.equal(outcome("23456", "23456"), "tie");
  });

  it("is not certain if only some tie", () => {
    assert.equal(outcome("2345?", "23456"), "undecided");
    assert.equal(outcome("2345?", "23455"), "undecided");
  });

  it("allows for unknown cards that all differ", () => {
    assert.equal(outcome("23???", "AKQJT"), "undecided");
  });

  it("needs a complete opponent", () => {
    for (const bad of [...INVALID, "2345?"]) {
      assert.throws(() => outcome("2345?", bad), RangeError);
    }
  });
});
