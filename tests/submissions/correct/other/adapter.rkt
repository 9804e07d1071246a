#lang racket/base
;; Speaks the protocol. It knows which file has each function, and nothing about cards.
(require racket/list racket/string)

(define files
  (hash "hand_type" "part1.rkt"
        "compare" "part1.rkt"
        "best_and_worst" "part2.rkt"
        "outcome" "opponent.rkt"
        "compare_poker_style" "poker-style.rkt"
        "best_and_worst_poker_style" "poker-style.rkt"
        "best_and_worst_real_deck" "real-deck.rkt"
        "rank_hands" "ranking.rkt"
        "total_winnings" "winnings.rkt"
        "total_winnings_with_jokers" "jokers.rkt"))

;; A file is loaded when it is first needed. Gives #f for a function that is not written yet.
(define found (make-hash))
(define (function-named name)
  (define (load-it)
    (define file (hash-ref files name #f))
    (and file
         (file-exists? file)
         (dynamic-require file (string->symbol (string-replace name "_" "-")) (λ () #f))))
  (hash-ref! found name load-it))

(define (split-at-tabs line) ; string-split is slow on long lines
  (define ends (indexes-of (string->list (string-append line "\t")) #\tab eqv?))
  (for/list ([before (cons -1 ends)] [end ends]) (substring line (add1 before) end)))

(define (unescape field)
  (define (meaning _ letter) (case letter [("t") "\t"] [("n") "\n"] [("r") "\r"] [else letter]))
  (if (string-contains? field "\\") (regexp-replace* #rx"\\\\(.)" field meaning) field))

;; No function of these stages has a list inside a list, or a second argument beside a list.
(define (arguments fields)
  (if (equal? (first fields) "[")
      (list (map unescape (drop-right (rest fields) 1)))
      (map unescape fields)))

(define (value->fields value)
  (if (list? value) `("[" ,@(append-map value->fields value) "]") (list (format "~a" value))))

(define ((failure kind) error)
  (define message (regexp-replace* #px"[\\s\\\\]+" (exn-message error) " "))
  (list kind (format "~a" (object-name error)) message))

;; The functions reject their input with raise-user-error.
(define (reply name . fields)
  (with-handlers ([exn:fail? (failure "fatal")])
    (define function (function-named name))
    (with-handlers ([exn:fail:user? (failure "invalid")] [exn:fail? (failure "error")])
      (if function
          (cons "ok" (value->fields (apply function (arguments fields))))
          (list "missing" "NotWritten" name)))))

(define (send fields port)
  (displayln (string-join fields "\t") port)
  (flush-output port))

(module+ main
  (define-values (requests replies) (values (current-input-port) (current-output-port)))
  (current-output-port (current-error-port)) ; what the functions print is not a reply
  (send '("ready") replies)
  (for ([line (in-lines requests)])
    (send (apply reply (split-at-tabs line)) replies)))
