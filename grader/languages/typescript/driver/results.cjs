// Turns what the candidate's code returns into the fields of a reply.
"use strict";

const { allScopes, hasNames } = require("./modules.cjs");
const { escaped } = require("./wire.cjs");

const MAX_DEPTH = 3;
const enums = new Map();

/** The value has a form that no right answer has. The message describes it. */
class WrongForm extends Error {}

function plain(name) {
  return String(name).toLowerCase().replace(/[ _-]/g, "");
}

/** The names and values of the enum that has this member, if there is one. */
function enumWith(member, scopes = allScopes()) {
  const objects = scopes.flatMap(Object.values).filter(hasNames);
  const entries = objects.map(Object.entries).find((each) => each.some(isNamed(member))) ?? [];
  return entries.filter(([name]) => /^[A-Za-z]\w*$/.test(name));
}

function isNamed(member) {
  return ([name]) => /^\w+$/.test(name) && plain(name) === member;
}

/**
 * The names by value, of the enum that has this member. An enum's value is only a number or a
 * code at run time. If the values are the names already, nothing needs to be looked up.
 */
function namesInEnumWith(member) {
  if (!enums.has(member)) {
    const entries = enumWith(member);
    const value = entries.find(isNamed(member))?.[1];
    const members = typeof value === "string" && plain(value) === member ? [] : entries;
    enums.set(member, new Map(members.map(([name, each]) => [each, name])));
  }
  return enums.get(member);
}

function describe(value) {
  if (typeof value === "object") {
    return value instanceof Promise ? "a Promise" : `an object (${value.constructor?.name})`;
  }
  if (typeof value === "function") {
    return "a function";
  }
  return `the ${typeof value} ${typeof value === "string" ? JSON.stringify(value) : String(value)}`;
}

/** `form` is the function's settings. `room` is the most characters that a right answer has. */
function encode(result, form, room) {
  const fields = [];

  function add(value, depth) {
    room -= 1 + (typeof value === "string" ? value.length : 0);
    if (room < 0 || depth > MAX_DEPTH) {
      throw new WrongForm("a value that is far too large, or contains itself");
    }
    const items = depth === 0 ? asRecord(value, form.fields) : value;
    if (Array.isArray(items)) {
      fields.push("[");
      for (const item of items) {
        add(item, depth + 1);
      }
      fields.push("]");
    } else {
      fields.push(fieldOf(value, form));
    }
  }

  add(result, 0);
  return fields.join("\t");
}

function asRecord(value, names) {
  if (
    !names.length ||
    Object(value) !== value ||
    Array.isArray(value) ||
    value instanceof Promise
  ) {
    return value;
  }
  const missing = names.find((name) => !(name in value));
  if (missing) {
    throw new WrongForm(`an object without the field ${missing}`);
  }
  return names.map((name) => value[name]);
}

function fieldOf(value, form) {
  if (value === undefined) {
    return "\\0";
  }
  if (value === null) {
    throw new WrongForm("null");
  }
  if (form.numbers) {
    if (Number.isInteger(value) || typeof value === "bigint") {
      return BigInt(value).toString();
    }
  } else if (namesInEnumWith(form.member).has(value)) {
    const name = namesInEnumWith(form.member).get(value);
    return `${name}\\=${name}`;
  } else if (typeof value === "string") {
    return escaped(value);
  }
  throw new WrongForm(describe(value));
}

module.exports = { WrongForm, encode, enumWith, isNamed, plain };
