// Texas Hold'em: categories, games, the best five, and showdowns.

import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { Card, Game, GameException, Hand, Kind, type Suit } from "./holdem";
import { bestFive, winners } from "./showdown";

const SIX = "4h 7d Kc 2s Ah 8c";
const SEVEN = `Tc ${SIX}`;

const CATEGORIES: [string, Hand][] = [
  [SEVEN, Hand.HIGHCARD],
  ["Qc Kc Ac 2c 3d 7d 8h", Hand.HIGHCARD], // no wrap-around, and four of a suit
  ["Tc 4h 7d Kc 2s Ah Ad", Hand.PAIR],
  ["Tc Th 7d 7c 2s 2h 8c", Hand.TWO_PAIRS],
  ["Tc Th Td Kc 2s Ah 8c", Hand.THREE_OF_A_KIND],
  ["Ac 2d 3h 4s 5c 9d Jh", Hand.STRAIGHT],
  ["2c 3d 3h 3s 4s 5c 6d", Hand.STRAIGHT],
  ["9c Th Jh Qh Kh 2h 3h", Hand.FLUSH], // the straight is other cards
  ["Ah 2h 3h 4h 7h 5s Kd", Hand.FLUSH],
  ["Ac Th Jh Qh Kh 2h 7d", Hand.FLUSH],
  ["2c 2d 2h 3c 3d 3h Ks", Hand.FULL_HOUSE],
  ["2c 2d 2h 3c 3d Kh Ks", Hand.FULL_HOUSE],
  ["2c 2d 2h 2s 3d 3h 3s", Hand.FOUR_OF_A_KIND],
  ["Ah 2h 3h 4h 5h 9c Kd", Hand.STRAIGHT_FLUSH],
  ["Ac Qs Jc Tc 9c 8c 7c", Hand.STRAIGHT_FLUSH], // not the highest straight
  ["2c 4c 5c 6c 7c 8c Kd", Hand.STRAIGHT_FLUSH],
  ["Ts Js Qs Ks As 4h 8c", Hand.ROYAL_FLUSH],
];

/** The board, the winner, the loser. */
const MATCHUPS = {
  "pair over high card": ["2c 5d 9h Js Kc", "2d 3h", "Ad Qh"],
  "two pairs over pair": ["2c 5d 9h Js Kc", "2d 5h", "Ad Ah"],
  "three over two pairs": ["2c 5d 9h Js Kc", "2d 2h", "Kd Jh"],
  "straight over three": ["2c 5d 9h Js Kc", "Td Qh", "Kd Kh"],
  "flush over straight": ["2c 5c 9h Js Kc", "3c 7c", "Td Qh"],
  "full house over flush": ["2c 5c 2h Js Kc", "5d 5h", "Ac Qc"],
  "four over full house": ["2c 5c 2h Js Kc", "2d 2s", "Kd Kh"],
  "straight flush over four": ["2c 3c 4c Ks Kh", "5c 6c", "Kd Kc"],
  "royal over straight flush": ["Tc Jc Qc Kc 2h", "Ac 3d", "9c 4d"],
  "the ace-low straight is lowest": ["2c 3d 4h 5s Kc", "6d 9h", "Ad Qh"],
  "only the run counts": ["3h 4h 5h 6h Kd", "7h 2c", "2h Qh"],
  "a flush's fifth card": ["Qh Jh 9h 7h 2c", "6h 3d", "5h Ad"],
  "kickers from the top": ["2c 2d 9h 4s 3c", "Kd 7h", "Qd Jh"],
  "the four before the kicker": ["5c 5d 5h Ks Kc", "Kd Kh", "5s Ad"],
  "the kicker beside four": ["7c 7d 7h 7s 3c", "6d 3h", "5d 5h"],
  "the higher pair in a full house": ["2c 2d 3h 3s 3c", "Td Th", "9d 9h"],
  "the three before the pair": ["Kc 2d 2h 9s 9c", "9d 3h", "2c Kh"],
  "the best two of three pairs": ["4c 4d 7h 7s 2c", "8d 8h", "Ad Kh"],
  "a kicker above the third pair": ["Kc Kd Qh Qs 3c", "Ad 3h", "Jd 2h"],
  "a kicker from the third pair": ["Kc Kd Qh Qs 3c", "Jd Jh", "Td 2h"],
};

function cards(text: string): Card[] {
  const kindOf = (rank: string) => Kind.TWO + "23456789TJQKA".indexOf(rank);
  return text.split(" ").map(([rank, suit]) => new Card(kindOf(rank), suit as Suit));
}

function gameOf(...adds: string[]): Game {
  const game = Game.create();
  for (const text of adds) {
    game.add(cards(text));
  }
  return game;
}

function showdown(board: string, ...holes: string[]): number[] {
  const players = holes.map((hole) => hole.split(" "));
  return winners(board.split(" "), players);
}

describe("a game", () => {
  it("shows the category", () => {
    for (const [text, hand] of CATEGORIES) {
      assert.equal(gameOf(text).showHand(), hand, text);
    }
  });

  it("takes its cards in several adds, and shows them twice", () => {
    const game = gameOf("Tc Th", "7d Kc 2s Ah 8c");
    assert.deepEqual([game.showHand(), game.showHand()], [Hand.PAIR, Hand.PAIR]);
  });

  it("shares nothing with another", () => {
    const [first, second] = [gameOf(SEVEN), gameOf("Tc Th 7d Kc 2s Ah 8c")];
    assert.deepEqual([first.showHand(), second.showHand()], [Hand.HIGHCARD, Hand.PAIR]);
  });

  it("needs seven different cards", () => {
    for (const text of [SIX, `${SEVEN} 9c`, `${SEVEN} Tc`, `${SIX} 8c`]) {
      assert.throws(() => gameOf(text).showHand(), GameException);
    }
  });

  it("rejects an eighth card after a hand was shown", () => {
    const game = gameOf(SEVEN);
    game.showHand();
    assert.throws(() => {
      game.add(cards("9c"));
      game.showHand();
    }, GameException);
  });
});

describe("a showdown", () => {
  it("finds the best five", () => {
    for (const [best, rest] of [
      ["7d 9c Kc Ah 5s", "2s 3h"],
      ["4c 5d 6h 7s 8c", "3d Ah"],
      ["5h 7h 9h Jh Kh", "2h Ac"],
    ]) {
      const found = bestFive(`${rest} ${best}`.split(" "));
      assert.deepEqual(found.toSorted(), best.split(" ").toSorted());
    }
  });

  it("goes to the stronger hand", () => {
    for (const [name, [board, winner, loser]] of Object.entries(MATCHUPS)) {
      assert.deepEqual(showdown(board, loser, winner), [1], name);
    }
  });

  it("breaks no tie by cards outside the best five", () => {
    assert.deepEqual(showdown("Tc Jd Qh Ks Ac", "2d 3h", "As 9h"), [0, 1]);
    assert.deepEqual(showdown("Ah Kh Jh 9h 7h", "2h 3d", "5h 4d"), [0, 1]);
  });

  it("breaks no tie by suits", () => {
    assert.deepEqual(showdown("2c 5d 9h Js Kc", "Ad 3h", "As 3c"), [0, 1]);
  });

  it("finds the best of three players", () => {
    assert.deepEqual(showdown("2c 5d 9h Js 3c", "Qd Qh", "Ad Ah", "Kd Kh"), [1]);
  });

  it("rejects bad cards", () => {
    const board = "2c 5d 9h Js Kc";
    assert.throws(() => bestFive(`${board} 2c Ad`.split(" ")), GameException);
    assert.throws(() => showdown(board), GameException);
    assert.throws(() => showdown(board, "Ad 3h", "Ad 4h"), GameException);
    assert.throws(() => showdown(board, "Ad Xx"), GameException);
    assert.throws(() => showdown(board, "Ad"), GameException);
  });
});
