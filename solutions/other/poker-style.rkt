#lang racket/base
;; Poker style: within a type, the groups' ranks decide.
;;
;; Rewrite a hand with its larger groups first, and its higher ranks first among groups of one
;; size. Part 1's order on the rewritten hand is then the poker-style order. Part 2's reasoning
;; about completions still holds.
(require racket/list "part1.rkt" "part2.rkt")
(provide compare-poker-style best-and-worst-poker-style)

;; The cards in the order in which they count: 32K7K becomes KK732.
(define (in-groups hand)
  (check-hand hand)
  (define high-to-low (sort (string->list hand) > #:key (λ (card) (index-of ranks card))))
  (list->string (append* (groups high-to-low))))

(define (poker-strength hand)
  (strength (in-groups hand)))

(define (compare-poker-style hand1 hand2)
  (versus (poker-strength hand1) (poker-strength hand2)))

(define (best-and-worst-poker-style partial)
  (best-and-worst partial poker-strength))
