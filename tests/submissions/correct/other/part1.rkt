#lang racket/base
;; A hand's strength is one number: its type, and then its cards, as the digits.
(require racket/list)
(provide ranks check-hand group-size type-of digits->number rank-of strength versus hand-type compare)

(define ranks (string->list "23456789TJQKA"))
(define base (length ranks))

(define types ; by the sizes of the groups, weakest first
  '(((1 1 1 1 1) . "high card")
    ((2 1 1 1) . "one pair")
    ((2 2 1) . "two pair")
    ((3 1 1) . "three of a kind")
    ((3 2) . "full house")
    ((4 1) . "four of a kind")
    ((5) . "five of a kind")))

(define group-sizes (map car types))

(define (check-hand hand [allowed ranks])
  (unless (and (= (string-length hand) 5) (for/and ([card (in-string hand)]) (memv card allowed)))
    (raise-user-error (format "not a hand: ~s" hand))))

(define (rank-of card [order ranks])
  (- base (length (memv card order))))

(define (group-size hand rank)
  (for/sum ([card (in-string hand)] #:when (eqv? card rank)) 1))

(define (type-of hand)
  (check-hand hand)
  (define different (remove-duplicates (string->list hand) eqv?))
  (index-of group-sizes (sort (map (λ (rank) (group-size hand rank)) different) >)))

(define (digits->number digits)
  (for/fold ([number 0]) ([digit (in-list digits)])
    (+ (* number base) digit)))

(define (strength hand)
  (digits->number (cons (type-of hand) (map rank-of (string->list hand)))))

(define (versus a b)
  (cond [(> a b) 1] [(< a b) -1] [else 0]))

(define (hand-type hand)
  (cdr (list-ref types (type-of hand))))

(define (compare hand1 hand2)
  (versus (strength hand1) (strength hand2)))
