// Turns arguments into fields, and the grader's answers into values of the candidate's own types.
"use strict";

const { allScopes, hasNames } = require("../modules.cjs");
const { enumWith, isNamed, plain } = require("../results.cjs");
const { escaped, unescaped } = require("../wire.cjs");

const NOTHING = "\\0";
const MAX_DEPTH = 2;

class Member {
  constructor(name) {
    this.name = name;
  }
}

function fieldsOf(value, depth = 0) {
  if (Array.isArray(value) && depth < MAX_DEPTH) {
    return ["[", ...Array.from(value, (item) => fieldsOf(item, depth + 1)), "]"].join("\t");
  }
  return typeof value === "string" ? escaped(value) : NOTHING;
}

function readField(field) {
  const name = /^(\w+)\\=/.exec(field)?.[1];
  if (name) {
    return new Member(name);
  }
  return field === NOTHING ? undefined : unescaped(field);
}

function classNamed(name) {
  return allScopes().find((scope) => typeof scope[name] === "function")?.[name];
}

/** The member of this name, in the enum of the function's results. Without one, the name. */
function memberOf(form, name) {
  return enumWith(form.member).find(isNamed(plain(name)))?.[1] ?? name;
}

/** The names of a card's kind and suit. */
function namesOf(card, form) {
  if (!hasNames(card)) {
    return undefined;
  }
  return form.card.map(([field, member], at) => {
    const getter = `get${field[0].toUpperCase()}${field.slice(1)}`;
    const value = card[field] ?? card[getter]?.() ?? Object.values(card)[at];
    const ofCard = enumWith(plain(member), [card.constructor ?? {}]);
    const members = ofCard.length > 0 ? ofCard : enumWith(plain(member));
    return members.find(([, each]) => each === value)?.[0];
  });
}

/** How a result of the candidate's is written. It holds nothing that a fresh start replaces. */
function styleOf(result) {
  return {
    isBig: typeof result === "bigint",
    isNested: Array.isArray(result) && Array.isArray(result[0]),
    className: result?.constructor?.name,
  };
}

function resultOf(value, form, style) {
  if (value instanceof Member) {
    return memberOf(form, value.name);
  }
  if (Array.isArray(value)) {
    const items = value.map((item) => resultOf(item, form, style));
    return form.fields.length > 0 ? recordOf(items, form, style) : items;
  }
  if (form.numbers && /^-?\d+$/.test(value)) {
    return style.isBig ? BigInt(value) : Number(value);
  }
  return value;
}

function recordOf(items, form, style) {
  if (style.className === "Array") {
    return style.isNested ? [items.slice(0, 2), items.slice(2)] : items;
  }
  const record = Object.fromEntries(form.fields.map((name, at) => [name, items[at]]));
  const Class = style.className === "Object" ? Object : classNamed(style.className);
  return Object.setPrototypeOf(record, (Class ?? Object).prototype);
}

module.exports = { classNamed, fieldsOf, memberOf, namesOf, readField, resultOf, styleOf };
