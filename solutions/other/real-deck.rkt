#lang racket/base
(require "part1.rkt" "part2.rkt")
(provide best-and-worst-real-deck)

(define (possible? hand)
  (> (length (groups hand)) 1))

(define (best-and-worst-real-deck partial)
  (define hands (filter possible? (completions partial)))
  (when (null? hands)
    (raise-user-error "a deck has only four cards of a rank"))
  (extremes hands strength))
