#lang racket/base
(require racket/list "part1.rkt" "part2.rkt")
(provide compare-poker-style best-and-worst-poker-style)

(define (poker-strength hand)
  (digits->number (cons (type-of hand) (map rank-of (append* (groups hand))))))

(define (compare-poker-style hand1 hand2)
  (versus (poker-strength hand1) (poker-strength hand2)))

(define (best-and-worst-poker-style partial)
  (best-and-worst partial poker-strength))
