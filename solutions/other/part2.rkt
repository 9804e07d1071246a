#lang racket/base
(require racket/list racket/string "part1.rkt")
(provide completions extremes best-and-worst)

;; The completions that can be the best or the worst. A best one needs only the known ranks and the
;; two highest. A worst one needs only the five lowest, and repeats none.
(define (completions partial)
  (check-hand partial (cons #\? ranks))
  (define known (remv* '(#\?) (string->list partial)))
  (define high (remove-duplicates (append known (take-right ranks 2))))
  (append (fill partial (λ (_) high))
          (fill partial (λ (hand) (remv* (string->list hand) (take ranks 5))))))

(define (fill partial choices)
  (if (string-contains? partial "?")
      (append* (for/list ([card (choices partial)])
                 (fill (string-replace partial "?" (string card) #:all? #f) choices)))
      (list partial)))

(define (extremes hands key)
  (define-values (best worst) (values (argmax key hands) (argmin key hands)))
  (list best (hand-type best) worst (hand-type worst)))

(define (best-and-worst partial)
  (extremes (completions partial) strength))
