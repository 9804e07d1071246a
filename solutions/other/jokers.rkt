#lang racket/base
;; Jokers: the second half of Camel Cards (Advent of Code 2023, day 7).
;;
;; Jokers help most when they all join the largest other group. That decides the type; the
;; tie-break reads the hand as written, with J lowest.
(require racket/match racket/string "part1.rkt" "winnings.rkt")
(provide total-winnings-with-jokers)

(define joker-ranks (cons #\J (remove #\J ranks)))

;; The hand with its jokers in the largest other group.
(define (played hand)
  (match (groups (remove* '(#\J) (string->list hand)))
    ['() hand]
    [(cons largest _) (string-replace hand "J" (string (car largest)))]))

(define (joker-strength hand)
  (cons (priority (played hand)) (rank-values hand joker-ranks)))

(define (total-winnings-with-jokers text)
  (total-winnings text joker-strength))
