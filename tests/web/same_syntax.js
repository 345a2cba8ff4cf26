// Reads {name: [source, served]} and prints the names whose two syntax trees differ.
import { readFileSync } from "node:fs";
import { parse } from "acorn";

const tree = (code) =>
  JSON.stringify(parse(code, { ecmaVersion: "latest", sourceType: "module" }), (key, value) =>
    key === "start" || key === "end" ? undefined : value,
  );

for (const [name, [source, served]] of Object.entries(JSON.parse(readFileSync(0, "utf8")))) {
  if (tree(source) !== tree(served)) console.log(name);
}
