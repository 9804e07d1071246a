#lang racket/base
(require racket/list "part1.rkt" "part2.rkt")
(provide outcome)

;; Every other completion is between the best and the worst.
(define (outcome partial opponent)
  (define ends (best-and-worst partial))
  (case (list (compare (first ends) opponent) (compare (third ends) opponent))
    [((1 1)) "win"]
    [((-1 -1)) "lose"]
    [((0 0)) "tie"]
    [else "undecided"]))
