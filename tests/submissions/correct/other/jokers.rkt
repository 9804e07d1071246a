#lang racket/base
(require "part1.rkt" "winnings.rkt")
(provide total-winnings-with-jokers)

(define joker-ranks (cons #\J (remv #\J ranks)))

;; The jokers do best when all of them copy one card of the hand.
(define (joker-strength hand)
  (check-hand hand)
  (define cards (string->list hand))
  (define (type-with copied)
    (type-of (list->string (map (λ (card) (if (eqv? card #\J) copied card)) cards))))
  (define types (if (memv #\J cards) (map type-with cards) (list (type-of hand))))
  (digits->number (cons (apply max types) (for/list ([card cards]) (rank-of card joker-ranks)))))

(define (total-winnings-with-jokers text)
  (total-winnings text joker-strength))
