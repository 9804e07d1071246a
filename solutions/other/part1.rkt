#lang racket/base
;; Part 1: classify a hand, and order two hands.
;;
;; A hand's strength is one list: its type's priority, then its ranks as written.
;; The first difference between two such lists decides, as the rules ask.
(require racket/list)
(provide ranks check-hand groups hand-type priority rank-values strength versus weaker? compare)

(define ranks (string->list "23456789TJQKA"))

(define types ; weakest first, each with the sizes of its groups
  '(("high card" 1 1 1 1 1)
    ("one pair" 2 1 1 1)
    ("two pair" 2 2 1)
    ("three of a kind" 3 1 1)
    ("full house" 3 2)
    ("four of a kind" 4 1)
    ("five of a kind" 5)))

(define (check-hand hand [allowed ranks])
  (unless (and (= (string-length hand) 5) (for/and ([card hand]) (member card allowed)))
    (raise-user-error (format "~s is not five of ~a" hand (list->string allowed)))))

;; The cards of each rank, larger groups first. Groups of one size keep their order.
(define (groups cards)
  (sort (group-by values cards) > #:key length))

;; The place of the hand's type among the types.
(define (priority hand)
  (check-hand hand)
  (index-of (map rest types) (map length (groups (string->list hand)))))

(define (hand-type hand)
  (first (list-ref types (priority hand))))

(define (rank-values hand [low-to-high ranks])
  (for/list ([card hand]) (index-of low-to-high card)))

(define (strength hand)
  (cons (priority hand) (rank-values hand)))

;; 1 if the first strength is greater, -1 if the second is, else 0.
(define (versus strength1 strength2)
  (or (for/first ([a strength1] [b strength2] #:unless (= a b))
        (if (> a b) 1 -1))
      0))

(define (weaker? strength1 strength2)
  (negative? (versus strength1 strength2)))

(define (compare hand1 hand2)
  (versus (strength hand1) (strength hand2)))
