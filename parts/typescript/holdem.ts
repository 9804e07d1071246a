// Texas Hold'em: the judge. The rules are in holdem.md.

export enum Kind {
  TWO = 2,
  THREE,
  FOUR,
  FIVE,
  SIX,
  SEVEN,
  EIGHT,
  NINE,
  TEN,
  JACK,
  QUEEN,
  KING,
  ACE,
}

export enum Suit {
  CLUBS = "c",
  DIAMONDS = "d",
  HEARTS = "h",
  SPADES = "s",
}

/** One card of a 52-card deck. This is given: keep its names and members. */
export class Card {
  static readonly Kind = Kind;
  static readonly Suit = Suit;

  constructor(
    readonly kind: Kind,
    readonly suit: Suit,
  ) {}
}

/** The categories, weakest first. This is given: keep its name and members. */
export enum Hand {
  HIGHCARD = 1,
  PAIR,
  TWO_PAIRS,
  THREE_OF_A_KIND,
  STRAIGHT,
  FLUSH,
  FULL_HOUSE,
  FOUR_OF_A_KIND,
  STRAIGHT_FLUSH,
  ROYAL_FLUSH,
}

/** The cards do not make a legal game. This is given: keep its name. */
export class GameException extends Error {}

/** Collects cards, and shows the hand that they make. */
export class Game {
  /** Return a new game without cards. */
  static create(): Game {
    throw new Error("not written yet");
  }

  /** Append cards to the game. */
  add(cards: Card[]): void {
    throw new Error("not written yet");
  }

  /** Return the category of the best five of the seven. */
  showHand(): Hand {
    throw new Error("not written yet");
  }
}
