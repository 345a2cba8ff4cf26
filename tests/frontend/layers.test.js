import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, posix } from "node:path";
import { test } from "node:test";

const PLUMBING = ["game", "browser", "server", "ui"];
const FEATURES = ["table", "rules", "scores", "rooms", "players", "alerts", "settings", "offline"];
const MAY_IMPORT = {
  game: [],
  browser: [],
  server: ["game", "browser"],
  ui: ["game", "browser", "server"],
  table: ["game", "browser", "ui"],
  rules: [...PLUMBING, "table"],
  scores: [...PLUMBING, "table", "rules"],
  rooms: [...PLUMBING, "rules"],
  players: PLUMBING,
  alerts: [...PLUMBING, "players"],
  settings: [...PLUMBING, "alerts"],
  offline: [...PLUMBING, "alerts"],
  pages: [...PLUMBING, ...FEATURES],
  app: [...PLUMBING, ...FEATURES],
};
/** The other pages import none. Each entry costs the page that borrows a further file. */
const PAGE_BORROWS_FROM = {
  account: ["history"],
  pad: ["history"],
  club: ["history"],
  solver: ["learn"],
  puzzles: ["learn"],
  practice: ["learn", "puzzles"],
};
const MOST_FILES = 20;

const ROOT = new URL("../../frontend/js/", import.meta.url);
const files = readdirSync(ROOT, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => posix.extname(file));
const modules = files.filter((file) => file.endsWith(".js"));
const read = (file) => readFileSync(new URL(file, ROOT), "utf8");

/** What the pattern's group names in a module, with relative paths resolved. */
const named = (file, pattern) =>
  [...read(file).matchAll(pattern)].map(([, path]) =>
    path.startsWith(".") ? posix.join(posix.dirname(file), path) : path,
  );

// Searching the text finds imports of types, which stand in comments, along with the others.
const imports = modules.flatMap((file) =>
  named(file, /\b(?:from |import ?\(?\s*)"([^"]+)"/g).map((target) => ({ file, target })),
);
const ownImports = imports.filter(({ target }) => target.endsWith(".js"));
const layerOf = (file) => file.split("/")[0];
const pageOf = (file) => /^pages\/([^/]+)\//.exec(file)?.[1];

test("nothing lies outside the layers", () => {
  const outside = files.filter((file) => !(layerOf(file) in MAY_IMPORT));
  assert.deepEqual(outside, []);
});

for (const [layer, below] of Object.entries(MAY_IMPORT)) {
  test(`${layer} imports ${below.join(", ") || "no other layer"}`, () => {
    const own = ownImports.filter(({ file }) => layerOf(file) === layer);
    assert.ok(own.length > 0, `${layer} is gone`);
    const forbidden = own.filter(({ target }) => ![layer, ...below].includes(layerOf(target)));
    assert.deepEqual(forbidden, []);
  });
}

test("the game's rules need no library", () => {
  const libraries = imports.filter(
    ({ file, target }) => layerOf(file) === "game" && layerOf(target) !== "game",
  );
  assert.deepEqual(libraries, []);
});

test("a page imports only the pages that it borrows from", () => {
  const crossing = ownImports.filter(({ file, target }) => {
    const [page, other] = [pageOf(file), pageOf(target)];
    return page && other && ![page, ...(PAGE_BORROWS_FROM[page] ?? [])].includes(other);
  });
  assert.deepEqual(crossing, []);
});

test("only the app fetches a script, and all other imports are plain", () => {
  const code = (file) => read(file).replace(/\/\*[\s\S]*?\*\//g, "");
  assert.deepEqual(
    modules.filter((file) => /\bimport\(/.test(code(file))),
    ["app/files.js"],
  );
});

test("every route names a screen that its page exports", () => {
  const routes = Object.values(JSON.parse(read("app/routes.json")));
  const missing = routes.filter(
    ({ page, screen }) => !read(`pages/${page}/index.js`).includes(`{ ${screen} }`),
  );
  assert.ok(routes.length > 0);
  assert.deepEqual(missing, []);
});

test(`no folder of scripts or texts holds more than ${MOST_FILES} files`, () => {
  const texts = readdirSync(new URL("../locales/", ROOT), { recursive: true });
  const folders = [...files, ...texts.filter(posix.extname)].map(dirname);
  const crowded = [...new Set(folders)].filter(
    (folder) => folders.filter((other) => other === folder).length > MOST_FILES,
  );
  assert.deepEqual(crowded, []);
});

test("a module's first lines say what it holds", () => {
  const silent = modules.filter((file) => !/^(\/\*\*( |\n \* )|\/\/ )[^@]/.test(read(file)));
  assert.deepEqual(
    silent.filter((file) => !file.endsWith("/index.js")),
    [],
  );
});

test("no modules import each other in a circle", () => {
  const cleared = new Set();
  function visit(file, trail) {
    assert.ok(!trail.includes(file), [...trail, file].join(" → "));
    if (cleared.has(file)) return;
    for (const next of named(file, /^(?:import|export \{)[^;]*"(\.[^"]+\.js)";/gm))
      visit(next, [...trail, file]);
    cleared.add(file);
  }
  for (const file of modules) visit(file, []);
});

test("only a club's page uses the texts that come with it", () => {
  const users = modules.filter((file) => /["`]club\.\w/.test(read(file)));
  assert.deepEqual(new Set(users.map(pageOf)), new Set(["club"]));
});

test("every style sheet is imported by a module beside it", () => {
  const sheets = files.filter((file) => file.endsWith(".css") && file !== "ui/base.css");
  const imported = modules.flatMap((file) => named(file, /^import "(\.\/[^"/]+\.css)"/gm));
  assert.deepEqual(new Set(imported), new Set(sheets));
});

test("no two pages define a class of one name, as all styles apply on every page", () => {
  const definers = new Map();
  for (const sheet of files.filter((file) => pageOf(file) && file.endsWith(".css"))) {
    for (const name of named(sheet, /^\.([\w-]+)(?: \{|,)$/gm)) {
      definers.set(name, new Set(definers.get(name)).add(pageOf(sheet)));
    }
  }
  assert.ok(definers.size > 0);
  assert.deepEqual(
    [...definers].filter(([, pages]) => pages.size > 1),
    [],
  );
});
