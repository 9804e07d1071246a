// Showdown: the best five cards, and who takes the pot.
//
// The Hold'em judge already orders hands, so the winners are all who reach the maximum.
//
// Cost: O(p) for p players.

import { bestHand, Card, compareMade, GameException, Kind, type Suit, strongest } from "./holdem";

const RANKS = "23456789TJQKA";

function parse(name: string): Card {
  if (!/^[2-9TJQKA][cdhs]$/.test(name)) {
    throw new GameException(`"${name}" is not a card`);
  }
  const [rank, suit] = name;
  return new Card(Kind.TWO + RANKS.indexOf(rank), suit as Suit);
}

function nameOf({ kind, suit }: Card): string {
  return RANKS[kind - Kind.TWO] + suit;
}

/** Five of the seven cards that make the strongest hand. */
export function bestFive(cards: string[]): string[] {
  return bestHand(cards.map(parse)).cards.map(nameOf);
}

/** The indexes of the players who win or split the pot. */
export function winners(board: string[], players: string[][]): number[] {
  const dealt = [...board, ...players.flat()];
  if (board.length !== 5 || players.length === 0 || new Set(dealt).size !== dealt.length) {
    throw new GameException("a showdown needs five board cards, a player, and no card twice");
  }
  const hands = players.map((hole) => bestHand([...board, ...hole].map(parse)));
  const best = strongest(hands);
  return [...hands.keys()].filter((player) => compareMade(hands[player], best) === 0);
}
