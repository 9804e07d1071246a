#lang racket/base
;; Ranking: sort many hands by Part 1's key.
(require "part1.rkt")
(provide rank-hands)

(define (rank-hands hands)
  (for-each check-hand hands) ; sort does not look at a list of one
  (sort hands weaker? #:key strength #:cache-keys? #t))
