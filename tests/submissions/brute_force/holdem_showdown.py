from itertools import combinations

from holdem import GameException, value

DECK = {r + s: (n, s) for n, r in enumerate("23456789TJQKA", 2) for s in "cdhs"}


def rate(five):
    return value([DECK[card] for card in five])


def check(cards, count):
    if len(cards) != count or len({card for card in cards if card in DECK}) != count:
        raise GameException(cards)


def best_five(cards):
    check(cards, 7)
    cards.reverse()
    return max(combinations(cards, 5), key=rate)


def winners(board, players):
    check(board, 5)
    check([card for cards in [board, *players] for card in cards], 5 + 2 * max(len(players), 1))
    values = [rate(best_five(board + hole)) for hole in players]
    return tuple(index for index, found in enumerate(values) if found == max(values))
