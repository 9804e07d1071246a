// A test, or a file or suite that holds tests, and what has happened to it.
"use strict";

const { problem } = require("../errors.cjs");

class Test {
  /** The one whose code is running. */
  static current;

  children = [];
  hooks = { before: [], after: [], beforeEach: [], afterEach: [] };
  subtests = Promise.resolve(); // settles when those that it has started have ended
  isRunning = false;
  errors = [];
  assertions = 0;
  interrupt = (error) => this.errors.push(error);

  /** `options` has `name` and `body`, and may have `isSuite`, `skip`, `only` and `fails`. */
  constructor(parent, options) {
    Object.assign(this, options);
    if (parent) {
      this.parent = parent;
      this.file = parent.file;
      this.unit = parent.isRunning ? parent.unit : `${parent.unit}#${parent.children.length}`;
      this.name = parent.name ? `${parent.name} > ${options.name}` : options.name;
      parent.children.push(this);
    }
  }

  /** The suites and tests around it, the outermost first. */
  get ancestors() {
    return this.parent ? [...this.parent.ancestors, this.parent] : [];
  }

  get hasOnly() {
    return this.only || this.children.some((child) => child.hasOnly);
  }

  /** Run some of its code. An error in a timer or a promise ends that too. */
  async attempt(work) {
    try {
      await new Promise((resolve, reject) => {
        this.interrupt = reject;
        Promise.resolve(work(this)).then(resolve, reject);
      });
    } catch (error) {
      this.errors.push(error);
    }
    this.interrupt = (error) => this.errors.push(error);
  }

  /** It has failed, even if it catches the error. */
  stop(error) {
    this.errors.push(error);
    this.fails = false;
  }

  /** How it ended, and the error or reason that goes with that. */
  get outcome() {
    const unloaded = this.unloaded ?? this.errors.find((error) => error?.loadingAt);
    if (unloaded) {
      return ["broken", unloaded];
    }
    if (this.skip) {
      return ["skipped", new Error(typeof this.skip === "string" ? this.skip : "")];
    }
    if (this.errors.length > 0 === Boolean(this.fails)) {
      return ["passed"];
    }
    return [
      "failed",
      this.fails ? new Error("it is marked as failing, but passes") : this.errors[0],
    ];
  }
}

/** The test that is running cannot be judged, even if it catches the error. */
function lack(what) {
  const error = problem("NotSupported", `it needs ${what}, which the grader does not have`);
  if (Test.current) {
    Test.current.unloaded ??= error;
  }
  throw error;
}

/** The object, on which any other name is something that the grader lacks. */
function orLacking(prefix, known) {
  const isOurs = (name) => typeof name === "symbol" || name === "then" || name in known;
  return new Proxy(known, { get: (_, name) => (isOurs(name) ? known[name] : lack(prefix + name)) });
}

/** For each name, the function that `make` gives. */
function functionsNamed(names, make) {
  return Object.fromEntries(names.map((name) => [name, make(name)]));
}

const lacking = (names) => functionsNamed(names, (name) => () => lack(name));
const ignored = (names) => functionsNamed(names, () => () => {});

module.exports = { Test, functionsNamed, ignored, lack, lacking, orLacking };
