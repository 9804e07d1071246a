#lang racket/base
(require racket/list "part1.rkt")
(provide known-ranks fill extremes best-and-worst)

(define (known-ranks partial)
  (check-hand partial (cons #\? ranks))
  (remove-duplicates (remv* '(#\?) (string->list partial)) eqv?))

;; The hand with the first of these cards in its gaps, from left to right.
(define (fill partial cards)
  (define hand (string-copy partial))
  (for/fold ([cards cards]) ([card (in-string partial)] [place (in-naturals)] #:when (eqv? card #\?))
    (string-set! hand place (car cards))
    (cdr cards))
  hand)

;; The worst completion adds to no group: it takes the lowest ranks that the hand lacks.
(define (extremes partial strong-hands key)
  (define lacking (remv* (known-ranks partial) ranks))
  (define-values (best worst) (values (argmax key strong-hands) (fill partial lacking)))
  (list best (hand-type best) worst (hand-type worst)))

;; In the best completion all unknown cards join one known rank, or are aces.
(define (best-and-worst partial [key strength])
  (define choices (cons (last ranks) (known-ranks partial)))
  (extremes partial (for/list ([rank choices]) (fill partial (make-list 5 rank))) key))
