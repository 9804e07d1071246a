// The rows of `it.each`, and the name of each row's test.
"use strict";

const { inspect } = require("node:util");

/** A table is an array, or a template whose first line names the columns. */
function rowsOf(table, ...cells) {
  if (!table.raw) {
    return [...table];
  }
  const columns = table[0].split("|").map((column) => column.trim());
  return Array.from({ length: cells.length / columns.length }, (_, row) =>
    Object.fromEntries(columns.map((column, at) => [column, cells[row * columns.length + at]])),
  );
}

function shown(value) {
  return typeof value === "string" ? value : inspect(value, { breakLength: Infinity });
}

/** Fills in `%s` and its like from the row's values, and `$name` from its fields. */
function titleOf(title, row, index) {
  const values = Array.isArray(row) ? [...row] : [row];
  const fields = Object(Array.isArray(row) && typeof row[0] === "object" ? row[0] : row);
  return String(title).replace(/%[sdifjoOp#%]|\$#|\$(\w+(?:\.\w+)*)/g, (mark, path) => {
    if (path) {
      const value = path.split(".").reduce((object, key) => object?.[key], fields);
      return value === undefined ? mark : shown(value);
    }
    if (mark.endsWith("#")) {
      return index;
    }
    if (mark === "%%") {
      return "%";
    }
    return "jp".includes(mark[1]) ? inspect(values.shift()) : shown(values.shift());
  });
}

module.exports = { rowsOf, titleOf };
