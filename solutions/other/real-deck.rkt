#lang racket/base
;; Real deck: completions with at most four cards of a rank.
;;
;; An unknown card helps by joining a known rank or by being high: an ace, or a king beside four
;; aces. So the best completion uses those ranks alone. The worst repeats no rank, and is Part 2's.
(require racket/list racket/string "part1.rkt" "part2.rkt")
(provide best-and-worst-real-deck)

;; Every way to fill the unknown cards with these ranks.
(define (completions partial helpful)
  (if (string-contains? partial "?")
      (append-map (λ (rank) (completions (fill-next partial rank) helpful)) helpful)
      (list partial)))

(define (possible? hand)
  (not (equal? (hand-type hand) "five of a kind")))

(define (best-and-worst-real-deck partial)
  (check-partial partial)
  (define helpful (remove-duplicates (list* #\A #\K (known-ranks partial))))
  (define hands (filter possible? (completions partial helpful)))
  (when (empty? hands)
    (raise-user-error (format "~s has five cards of one rank" partial)))
  (with-types (strongest hands strength) (weakest-completion partial)))
