// Provided examples. Leave them as they are; your own tests go in a file of your own.

const assert = require("node:assert/strict");
const { test } = require("node:test");

const { Card, Game, GameException, Hand } = require("./holdem");

const KINDS = "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE".split(" ");
const SUITS = "CLUBS DIAMONDS HEARTS SPADES".split(" ");

function hand(text) {
  const cards = text.split(" ").map(([rank, letter]) => {
    const kind = KINDS["23456789TJQKA".indexOf(rank)];
    const suit = SUITS["cdhs".indexOf(letter)];
    return new Card(Card.Kind[kind], Card.Suit[suit]);
  });
  const game = Game.create();
  game.add(cards);
  return game.showHand();
}

test("the ten categories", () => {
  assert.equal(hand("Tc 4h 7d Kc 2s Ah 8c"), Hand.HIGHCARD);
  assert.equal(hand("Tc Th 7d Kc 2s Ah 8c"), Hand.PAIR);
  assert.equal(hand("Tc Th 7d 7c 2s Ah 8c"), Hand.TWO_PAIRS);
  assert.equal(hand("Tc Th Td Kc 2s Ah 8c"), Hand.THREE_OF_A_KIND);
  assert.equal(hand("Tc 9h 7d 6c 2s Ah 8c"), Hand.STRAIGHT);
  assert.equal(hand("Tc 4c 7d Kc 2c Ah 8c"), Hand.FLUSH);
  assert.equal(hand("9d 9s 4c 4h 9h Kd 2s"), Hand.FULL_HOUSE);
  assert.equal(hand("9d 9s 9c 4h 9h Kd 2s"), Hand.FOUR_OF_A_KIND);
  assert.equal(hand("Tc 9c 7c 6c 2s Ah 8c"), Hand.STRAIGHT_FLUSH);
  assert.equal(hand("Ts Js Qs Ks As 4h 8c"), Hand.ROYAL_FLUSH);
});

test("an ace can be low but does not wrap around", () => {
  assert.equal(hand("As 2d 3c 4h 5s 9d Jc"), Hand.STRAIGHT);
  assert.equal(hand("Ks Ad 2c 3h 4s 9d 7c"), Hand.HIGHCARD);
});

test("a game needs seven different cards", () => {
  assert.throws(() => hand("Tc 4h 7d Kc 2s Ah"), GameException);
  assert.throws(() => hand("Tc 4h 7d Kc 2s Ah 8c 9c"), GameException);
  assert.throws(() => hand("Tc Tc 7d Kc 2s Ah 8c"), GameException);
});
