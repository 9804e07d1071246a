#lang racket/base
(require racket/list "part1.rkt" "part2.rkt")
(provide best-and-worst-real-deck)

(define (possible? hand)
  (not (string=? hand (make-string 5 (string-ref hand 0)))))

;; An unknown card helps by joining a known rank, or by being one of the two highest.
(define (best-and-worst-real-deck partial)
  (define helpful (remove-duplicates (append (known-ranks partial) (take-right ranks 2)) eqv?))
  (define gaps (count (λ (card) (eqv? card #\?)) (string->list partial)))
  (define choices (apply cartesian-product (make-list gaps helpful)))
  (define hands (filter possible? (for/list ([cards choices]) (fill partial cards))))
  (when (null? hands)
    (raise-user-error "a deck has only four cards of a rank"))
  (extremes partial hands strength))
