// Complete hands: their types, their order, and sorting many.

import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { compare, handType, type Order } from "./part1";
import { comparePokerStyle } from "./pokerStyle";
import { rankHands } from "./ranking";

/** The types, weakest first, each with its weakest and its strongest hand. */
const TYPES = {
  "high card": ["23456", "AKQJT"],
  "one pair": ["22345", "AAKQJ"],
  "two pair": ["22334", "AAKKQ"],
  "three of a kind": ["22234", "AAAKQ"],
  "full house": ["22233", "AAAKK"],
  "four of a kind": ["22223", "AAAAK"],
  "five of a kind": ["22222", "AAAAA"],
};
const BOUNDARIES = Object.values(TYPES).flat();
const FIVES = [..."23456789TJQKA"].map((rank) => rank.repeat(5));
const INVALID = ["", "2345", "234567", "2345X", "12345", "2345?"];

function assertRising(order: Order, hands: string[]): void {
  for (const [at, stronger] of hands.slice(1).entries()) {
    const weaker = hands[at];
    assert.equal(order(stronger, weaker), 1, `${stronger} beats ${weaker}`);
    assert.equal(order(weaker, stronger), -1, `${weaker} loses to ${stronger}`);
  }
}

function assertValidates(order: Order): void {
  for (const bad of INVALID) {
    assert.throws(() => order(bad, "23456"), RangeError);
    assert.throws(() => order("23456", bad), RangeError);
    assert.throws(() => order(bad, bad), RangeError);
  }
}

describe("Part 1", () => {
  it("names the seven types", () => {
    for (const [name, hands] of Object.entries(TYPES)) {
      assert.deepEqual(hands.map(handType), [name, name]);
    }
  });

  it("finds a group that does not stand together", () => {
    assert.equal(handType("K7K7K"), "full house");
  });

  it("puts the weakest of a type above the strongest of the one below", () => {
    assertRising(compare, BOUNDARIES);
  });

  it("puts each rank above the one below", () => {
    assertRising(compare, FIVES);
  });

  it("lets the first difference decide", () => {
    assertRising(compare, ["23456", "23457", "2345A", "23465", "2AKQJ", "32456"]);
    assertRising(compare, ["2AAAA", "33332"]);
    assertRising(compare, ["32K7K", "KK723"]);
  });

  it("ties identical hands", () => {
    assert.ok(compare("KK723", "KK723") === 0); // so that -0 is right too
  });

  it("rejects invalid hands", () => {
    assertValidates(compare);
    for (const bad of INVALID) {
      assert.throws(() => handType(bad), RangeError);
    }
  });
});

describe("poker style", () => {
  it("orders types and ranks as Part 1 does", () => {
    assertRising(comparePokerStyle, BOUNDARIES);
    assertRising(comparePokerStyle, FIVES);
  });

  it("counts larger groups first", () => {
    assertRising(comparePokerStyle, ["A2222", "33332", "2AAAA"]);
  });

  it("counts the higher of two groups of one size first", () => {
    assertRising(comparePokerStyle, ["QQJJ4", "33KK4", "33KK5"]);
  });

  it("ties the same cards in another order", () => {
    assert.ok(comparePokerStyle("KK723", "32K7K") === 0);
  });

  it("rejects invalid hands", () => {
    assertValidates(comparePokerStyle);
  });
});

describe("ranking", () => {
  it("puts the weakest first", () => {
    const ordered = ["T2345", "A2345", "22345", "2AAAA", "33332"];
    assert.deepEqual(rankHands(ordered.toReversed()), ordered);
  });

  it("keeps duplicates", () => {
    assert.deepEqual(rankHands(["22345", "23456", "22345"]), ["23456", "22345", "22345"]);
  });

  it("leaves its argument alone", () => {
    const hands = ["22345", "23456"];
    rankHands(hands);
    assert.deepEqual(hands, ["22345", "23456"]);
  });

  it("takes no hands", () => {
    assert.deepEqual(rankHands([]), []);
  });

  it("validates even a single hand", () => {
    assert.throws(() => rankHands(["2345X"]), RangeError);
  });
});
