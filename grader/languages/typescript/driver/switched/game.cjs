// Makes switches of the methods of `Game`. Each game is still an object of the candidate's class.
"use strict";

const { forward, state, tried } = require("./forward.cjs");
const { memberOf, namesOf } = require("./values.cjs");

const numbers = new WeakMap(); // of the games that the grader knows
const switches = new WeakSet();

function switchGame(Game, form) {
  const own = Game[form.factory];
  switchMethods(Game.prototype ?? {}, form);
  Reflect.set(Game, form.factory, function (...values) {
    const runOwn = () => own.apply(this, values);
    const standIn = () => tried(runOwn).value ?? Object.create(Game.prototype ?? {});
    const number = state.mode === "own" ? 0 : ++state.games;
    const game = forward(form, [form.name, number, form.factory], [], runOwn, standIn);
    if (number) {
      numbers.set(game, number);
      switchMethods(game, form);
    }
    return game;
  });
}

/** A test may also make a game with `new`. The grader hears of that one at its first call. */
function fieldsFor(game, form, method) {
  if (!numbers.has(game) && state.mode !== "own") {
    numbers.set(game, ++state.games);
    forward(form, [form.name, state.games, form.factory], [], Object, Object);
  }
  return [form.name, numbers.get(game), method];
}

function switchMethods(holder, form) {
  const { add, showHand } = holder;
  const methods = {
    add(...values) {
      const cards = Array.isArray(values[0]) ? values[0].map((card) => namesOf(card, form)) : null;
      const runOwn = () => add.apply(this, values);
      // Their own game takes the cards too, for the sake of its other methods and its messages.
      const keepUp = () => {
        const { value, error } = tried(runOwn);
        return error ? this : value;
      };
      return forward(form, fieldsFor(this, form, "add"), [cards], runOwn, keepUp);
    },
    showHand() {
      const [runOwn, convert] = [() => showHand.call(this), (name) => memberOf(form, name)];
      return forward(form, fieldsFor(this, form, "show_hand"), [], runOwn, convert);
    },
  };
  for (const [name, value] of Object.entries(methods)) {
    if (!switches.has(holder[name])) {
      switches.add(value);
      Reflect.defineProperty(holder, name, { value, writable: true, configurable: true });
    }
  }
}

module.exports = { switchGame };
