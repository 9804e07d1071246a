#lang racket/base
;; Part 2: the best and the worst completion of a partial hand.
;;
;; The best puts every unknown card into one group: that of a known rank, or aces if none is
;; known. Part 1's order picks among those few. The worst adds to no group: it takes the lowest
;; ranks that the hand lacks, lowest first.
(require racket/list racket/string "part1.rkt")
(provide check-partial known-ranks fill-next strongest weakest-completion with-types best-and-worst)

(define (check-partial partial)
  (check-hand partial (cons #\? ranks)))

(define (known-ranks partial)
  (filter (λ (rank) (member rank (string->list partial))) ranks))

;; The hand with this rank for its first unknown card, if it has one.
(define (fill-next partial rank)
  (string-replace partial "?" (string rank) #:all? #f))

(define (joining-completions partial)
  (if (equal? partial "?????")
      '("AAAAA")
      (for/list ([rank (known-ranks partial)])
        (string-replace partial "?" (string rank)))))

(define (strongest hands key)
  (last (sort hands weaker? #:key key)))

(define (weakest-completion partial)
  (for/fold ([hand partial]) ([rank (remove* (known-ranks partial) ranks)])
    (fill-next hand rank)))

(define (with-types best worst)
  (list best (hand-type best) worst (hand-type worst)))

;; The order is a parameter because the poker-style stage brings another.
(define (best-and-worst partial [key strength])
  (check-partial partial)
  (with-types (strongest (joining-completions partial) key) (weakest-completion partial)))
