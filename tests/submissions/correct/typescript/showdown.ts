// Showdown: the best five cards, and who takes the pot.
//
// The Hold'em judge gives the best five in the order in which they count. So a player's strength
// is one number, the category and then those kinds, and the winners are all who reach the maximum.
//
// Cost: O(p) for p players.

import { bestHand, Card, GameException, Kind, Suit } from "./holdem";

const DECK = new Map(
  [..."23456789TJQKA"].flatMap((rank, index) =>
    Object.values(Suit).map((suit) => [rank + suit, new Card(Kind.TWO + index, suit)] as const),
  ),
);
const NAMES = new Map([...DECK].map(([name, card]) => [card, name]));

/** Throws a GameException unless these are different cards of one deck. */
function parse(names: string[]): Card[] {
  const cards = [...new Set(names)].flatMap((name) => DECK.get(name) ?? []);
  if (cards.length !== names.length) {
    throw new GameException(`${names.join(" ")} are not all different cards of one deck`);
  }
  return cards;
}

/** The key that sorts seven-card hands, weakest first. */
function strength(cards: string[]): number {
  const { hand, five } = bestHand(parse(cards));
  return five.reduce<number>((sum, card) => sum * (Kind.ACE + 1) + card.kind, hand);
}

/** Five of the seven cards that make the strongest hand. */
export function bestFive(cards: string[]): string[] {
  return bestHand(parse(cards)).five.map((card) => NAMES.get(card)!);
}

/** The indexes of the players who win or split the pot. */
export function winners(board: string[], players: string[][]): number[] {
  if (board.length !== 5 || players.length === 0) {
    throw new GameException("a showdown needs five board cards and a player");
  }
  parse([...board, ...players.flat()]);
  const strengths = players.map((hole) => strength([...board, ...hole]));
  const top = Math.max(...strengths);
  return [...players.keys()].filter((index) => strengths[index] === top);
}
