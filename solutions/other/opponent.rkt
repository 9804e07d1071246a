#lang racket/base
;; Opponent: is the result against a complete hand already certain?
;;
;; Every completion lies between the worst and the best. If those two get the same result, so do
;; all the others.
(require racket/match "part1.rkt" "part2.rkt")
(provide outcome)

(define (outcome partial opponent)
  (match-define (list best _ worst _) (best-and-worst partial))
  (match* ((compare best opponent) (compare worst opponent))
    [(1 1) "win"]
    [(0 0) "tie"]
    [(-1 -1) "lose"]
    [(_ _) "undecided"]))
