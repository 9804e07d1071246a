// Provided examples. Leave them as they are; your own tests go in a file of your own.

const assert = require("node:assert/strict");
const { test } = require("node:test");

const { GameException } = require("./holdem");
const { bestFive, winners } = require("./showdown");

test("the best five", () => {
  assert.deepEqual(
    bestFive(["9d", "9s", "4c", "4h", "9h", "Kd", "2s"]).toSorted(),
    ["4c", "4h", "9d", "9h", "9s"],
  );
});

test("the higher category wins", () => {
  assert.deepEqual(winners(["Kd", "9s", "7c", "4h", "2d"], [["Ah", "Qc"], ["9c", "3h"]]), [1]);
});

test("the other cards break ties", () => {
  assert.deepEqual(winners(["Kd", "9s", "7c", "4h", "2d"], [["Kh", "Qc"], ["Ks", "Jh"]]), [0]);
});

test("the ace low straight is the lowest", () => {
  assert.deepEqual(winners(["3d", "4s", "5c", "Jh", "Qd"], [["Ah", "2c"], ["6c", "7h"]]), [1]);
});

test("equal hands split the pot", () => {
  assert.deepEqual(
    winners(["Kd", "9s", "7c", "4h", "2d"], [["Ah", "Qc"], ["Jc", "3h"], ["As", "Qd"]]),
    [0, 2],
  );
});

test("an invalid deal is rejected", () => {
  assert.throws(() => bestFive(["9d", "9s", "4c", "4h", "9h", "Kd", "1x"]), GameException);
  assert.throws(() => winners(["Kd", "9s", "7c", "4h", "2d"], []), GameException);
  assert.throws(
    () => winners(["Kd", "9s", "7c", "4h", "2d"], [["Ah", "Qc"], ["Ah", "3h"]]),
    GameException,
  );
});
