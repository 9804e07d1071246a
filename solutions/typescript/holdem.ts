// Hold'em: the best hand in seven cards.
//
// Five cards are easier to judge than seven, so judge each choice of five and take the best.
//
// Cost: O(1), 21 choices.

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

/** Five cards with their category, and their kinds in the order in which they break a tie. */
export interface MadeHand {
  cards: Card[];
  category: Hand;
  kinds: Kind[];
}

const LOWEST_STRAIGHT = [Kind.FIVE, Kind.FOUR, Kind.THREE, Kind.TWO, Kind.ACE];

const BY_GROUP_SIZES: Record<string, Hand> = {
  "1 1 1 1 1": Hand.HIGHCARD,
  "2 1 1 1": Hand.PAIR,
  "2 2 1": Hand.TWO_PAIRS,
  "3 1 1": Hand.THREE_OF_A_KIND,
  "3 2": Hand.FULL_HOUSE,
  "4 1": Hand.FOUR_OF_A_KIND,
};

function groupSize(kinds: Kind[], kind: Kind): number {
  return kinds.filter((other) => other === kind).length;
}

function isLowestStraight(kinds: Kind[]): boolean {
  return LOWEST_STRAIGHT.every((kind) => kinds.includes(kind));
}

/** Larger groups first, and then higher kinds. In the lowest straight the ace comes last. */
function kindsAsTheyCount(five: Card[]): Kind[] {
  const kinds = five.map((card) => card.kind);
  if (isLowestStraight(kinds)) return LOWEST_STRAIGHT;
  return kinds.toSorted((a, b) => groupSize(kinds, b) - groupSize(kinds, a) || b - a);
}

function categoryOf(kinds: Kind[], flush: boolean): Hand {
  const straight = isLowestStraight(kinds) || kinds.every((kind, i) => kind === kinds[0] - i);
  if (straight && flush) return kinds[0] === Kind.ACE ? Hand.ROYAL_FLUSH : Hand.STRAIGHT_FLUSH;
  if (flush) return Hand.FLUSH;
  if (straight) return Hand.STRAIGHT;
  const sizes = [...new Set(kinds)].map((kind) => groupSize(kinds, kind));
  return BY_GROUP_SIZES[sizes.join(" ")];
}

function judge(five: Card[]): MadeHand {
  const kinds = kindsAsTheyCount(five);
  const flush = five.every((card) => card.suit === five[0].suit);
  return { cards: five, category: categoryOf(kinds, flush), kinds };
}

/** Positive if the first hand is stronger: by category, or else by the first kind that differs. */
export function compareMade(a: MadeHand, b: MadeHand): number {
  const differences = [a.category - b.category, ...a.kinds.map((kind, i) => kind - b.kinds[i])];
  return differences.find((difference) => difference !== 0) ?? 0;
}

export function strongest(hands: MadeHand[]): MadeHand {
  return hands.reduce((best, hand) => (compareMade(hand, best) > 0 ? hand : best));
}

/** Every way to choose this many of the cards. */
function choices(cards: Card[], count: number): Card[][] {
  if (count === 0) return [[]];
  return cards.flatMap((card, i) =>
    choices(cards.slice(i + 1), count - 1).map((rest) => [card, ...rest]),
  );
}

/** The strongest hand that five of these seven cards make. */
export function bestHand(seven: Card[]): MadeHand {
  const different = new Set(seven.map(({ kind, suit }) => `${kind}${suit}`));
  if (seven.length !== 7 || different.size !== 7) {
    throw new GameException("a hand needs seven different cards");
  }
  return strongest(choices(seven, 5).map(judge));
}

/** Collects cards, and shows the hand that they make. */
export class Game {
  private readonly cards: Card[] = [];

  /** A new game without cards. */
  static create(): Game {
    return new Game();
  }

  /** Appends cards to the game. */
  add(cards: Card[]): void {
    this.cards.push(...cards);
  }

  /** The category of the best five of the game's seven cards. */
  showHand(): Hand {
    return bestHand(this.cards).category;
  }
}
