#lang racket/base
(require "part1.rkt")
(provide rank-hands)

(define (rank-hands hands)
  (for-each check-hand hands) ; sort does not look at a list of one
  (sort hands < #:key strength #:cache-keys? #t))
