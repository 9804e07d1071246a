// Finds the candidate's functions and classes by their names, and calls them.
"use strict";

const { isA, problem } = require("./errors.cjs");
const { allScopes, scopesOf } = require("./modules.cjs");

const found = new Map();
const lists = [];

/** The submission has no function of this name. */
class Missing extends Error {}

/** The object that has the function or class. Without a file, any loaded file will do. */
function ownerOf(name, file) {
  if (!found.has(name)) {
    const scopes = file ? scopesOf(file) : allScopes();
    const owner = scopes.find((scope) => typeof scope[name] === "function");
    if (!owner) {
      throw file ? new Missing(`${name} is not defined`) : problem("TypeError", `no class ${name}`);
    }
    found.set(name, owner);
  }
  return found.get(name);
}

/** Each call gets the same arrays, as from a caller who edits them in between. */
function refilled(argument, place) {
  if (!Array.isArray(argument)) {
    return argument;
  }
  if (!lists[place] || !Object.isExtensible(lists[place])) {
    lists[place] = [];
  }
  lists[place].length = 0;
  for (const item of argument) {
    lists[place].push(item);
  }
  return lists[place];
}

function call({ name, file }, values) {
  return ownerOf(name, file)[name](...values);
}

/** A record is the name of its class, and a member's name for each enum inside that class. */
function construct([name, ...members]) {
  const Class = ownerOf(name)[name];
  const values = members.map((member) => {
    if (!found.has(member)) {
      const objects = [Class, ...allScopes()].flatMap(Object.values);
      found.set(
        member,
        objects.find((each) => each?.[member] !== undefined),
      );
    }
    if (!found.get(member)) {
      throw problem("TypeError", `no enum of ${name} has the member ${member}`);
    }
    return found.get(member)[member];
  });
  return new Class(...values);
}

/** Each step is a list: the object's number, "do" or "try", the method, its arguments. */
function runSteps({ name, file, factory, rejection }, steps) {
  const [objects, results] = [{}, []];
  for (const [number, mode, method, ...records] of steps) {
    objects[number] ??= ownerOf(name, file)[name][factory]();
    const values = records.map((list) => list.map(construct));
    const camelCase = method.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    try {
      if (typeof objects[number]?.[camelCase] !== "function") {
        throw new Missing(`${camelCase} is not defined`);
      }
      const result = objects[number][camelCase](...values);
      if (values.length === 0) {
        results.push(result);
      }
    } catch (error) {
      if (mode === "do" || !isA(error, rejection)) {
        throw error;
      }
      results.push(rejection);
    }
  }
  return results;
}

module.exports = { Missing, call, refilled, runSteps };
