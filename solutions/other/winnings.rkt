#lang racket/base
;; Winnings: the Camel Cards puzzle of Advent of Code 2023, day 7.
;;
;; Parse, sort, add up. The sort is stable, so of two identical hands the earlier line stays first.
;; The order is a parameter because the jokers stage brings another.
(require racket/match "part1.rkt")
(provide total-winnings)

(struct play (hand bid))

(define (parse line)
  (match line
    [(pregexp #px"^(\\S+)\\s+(\\d+)$" (list _ hand bid))
     (check-hand hand)
     (play hand (string->number bid))]
    [_ (raise-user-error (format "~s is not a hand and a bid" line))]))

(define (total-winnings text [key strength])
  (define plays
    (for/list ([line (in-lines (open-input-string text) 'any)] #:when (regexp-match? #px"\\S" line))
      (parse line)))
  (define ranked (sort plays weaker? #:key (compose key play-hand) #:cache-keys? #t))
  (for/sum ([each ranked] [place (in-naturals 1)])
    (* place (play-bid each))))
