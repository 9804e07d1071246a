#lang racket/base
(require racket/list "part1.rkt")
(provide completions extremes best-and-worst)

;; The completions that can be the best or the worst. A best one needs only the known ranks and the
;; two highest. A worst one needs only the five lowest, and repeats none.
(define (completions partial)
  (check-hand partial (cons #\? ranks))
  (define known (remv* '(#\?) (string->list partial)))
  (define high (remove-duplicates (append known (take-right ranks 2))))
  (append (fill (string->list partial) (λ (_) high))
          (fill (string->list partial) (λ (cards) (remv* cards (take ranks 5))))))

(define (fill cards choices)
  (define place (index-of cards #\? eqv?))
  (if place
      (append-map (λ (card) (fill (list-set cards place card) choices)) (choices cards))
      (list (list->string cards))))

(define (extremes hands key)
  (define-values (best worst) (values (argmax key hands) (argmin key hands)))
  (list best (hand-type best) worst (hand-type worst)))

(define (best-and-worst partial)
  (extremes (completions partial) strength))
