#lang racket/base
(require racket/string "part1.rkt")
(provide total-winnings)

(struct play (strength bid))

(define (read-play fields key)
  (unless (and (= (length fields) 2) (regexp-match? #px"^[0-9]+$" (cadr fields)))
    (raise-user-error (format "not a hand and a bid: ~s" fields)))
  (play (key (car fields)) (string->number (cadr fields))))

;; sort is stable, so the earlier of two identical hands stays first.
(define (total-winnings text [key strength])
  (define plays
    (for*/list ([line (in-lines (open-input-string text))]
                [fields (in-value (string-split line))]
                #:unless (null? fields))
      (read-play fields key)))
  (for/sum ([each (sort plays < #:key play-strength)] [place (in-naturals 1)])
    (* place (play-bid each))))
