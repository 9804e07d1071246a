// Hold'em: the best five of seven cards.
//
// Look for each category in turn, strongest first. With the cards sorted by the size of their group
// and then by kind, every category of groups is a few cards from the front and the highest others.
//
// Cost: O(1), since there are always seven cards.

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

/** One card of a 52-card deck. */
export class Card {
  static readonly Kind = Kind;
  static readonly Suit = Suit;

  constructor(
    readonly kind: Kind,
    readonly suit: Suit,
  ) {}
}

/** The categories, weakest first. */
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

/** The cards do not make a legal game. */
export class GameException extends Error {}

export class Game {
  private readonly cards: Card[] = [];

  static create(): Game {
    return new Game();
  }

  add(cards: Card[]): void {
    this.cards.push(...cards);
  }

  showHand(): Hand {
    return bestHand(this.cards).hand;
  }
}

/** The highest five neighbours among these cards, which are sorted from high to low. */
function straightIn(cards: Card[]): Card[] | undefined {
  const withKind = (kind: number) =>
    cards.find((card) => card.kind === (kind === 1 ? Kind.ACE : kind));
  for (const top of cards) {
    const run = [0, 1, 2, 3, 4].map((step) => withKind(top.kind - step));
    if (run.every((card) => card !== undefined)) {
      return run;
    }
  }
  return undefined;
}

/** The category, and the best five cards in the order in which they count. */
export function bestHand(seven: Card[]): { hand: Hand; five: Card[] } {
  if (seven.length !== 7 || new Set(seven.map(({ kind, suit }) => suit + kind)).size !== 7) {
    throw new GameException("a hand needs seven different cards");
  }
  const cards = seven.toSorted((a, b) => b.kind - a.kind);
  const size = (card: Card) => cards.filter(({ kind }) => kind === card.kind).length;
  const grouped = cards.toSorted((a, b) => size(b) - size(a));
  const [first, second] = [size(grouped[0]), size(grouped[size(grouped[0])])];
  const leading = (count: number) =>
    [...new Set([...grouped.slice(0, count), ...cards])].slice(0, 5);

  const bySuit = Object.values(Suit).map((suit) => cards.filter((card) => card.suit === suit));
  const flush = bySuit.find((suited) => suited.length >= 5);
  const straightFlush = flush && straightIn(flush);
  const straight = straightIn(cards);

  if (straightFlush) {
    const isRoyal = straightFlush[0].kind === Kind.ACE;
    return { hand: isRoyal ? Hand.ROYAL_FLUSH : Hand.STRAIGHT_FLUSH, five: straightFlush };
  }
  if (first === 4) return { hand: Hand.FOUR_OF_A_KIND, five: leading(4) };
  if (first === 3 && second >= 2) return { hand: Hand.FULL_HOUSE, five: leading(5) };
  if (flush) return { hand: Hand.FLUSH, five: flush.slice(0, 5) };
  if (straight) return { hand: Hand.STRAIGHT, five: straight };
  if (first === 3) return { hand: Hand.THREE_OF_A_KIND, five: leading(3) };
  if (second === 2) return { hand: Hand.TWO_PAIRS, five: leading(4) };
  return { hand: first === 2 ? Hand.PAIR : Hand.HIGHCARD, five: leading(first) };
}
