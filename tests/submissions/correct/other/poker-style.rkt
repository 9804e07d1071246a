#lang racket/base
(require "part1.rkt" "part2.rkt")
(provide compare-poker-style best-and-worst-poker-style)

;; Larger groups count first, and among equal groups the higher rank.
(define (poker-strength hand)
  (define type (type-of hand))
  (define (sized card) (cons (group-size hand card) (rank-of card)))
  (define high-to-low (sort (map sized (string->list hand)) > #:key cdr))
  (digits->number (cons type (map cdr (sort high-to-low > #:key car)))))

(define (compare-poker-style hand1 hand2)
  (versus (poker-strength hand1) (poker-strength hand2)))

(define (best-and-worst-poker-style partial)
  (best-and-worst partial poker-strength))
