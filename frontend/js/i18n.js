/** The message catalogue. Texts live in `locales/LANGUAGE/AREA.json` and load by area. */

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Text */
/** @typedef {Record<string, string | number>} Values */

/** @type {Map<string, Text>} */
const texts = new Map();
const current = "en";

export const language = () => current;

/**
 * Fetches areas of the catalogue. The key `draw` in `table.json` is then `t("table.draw")`.
 * @param {...string} areas
 */
export async function loadTexts(...areas) {
  await Promise.all(
    areas.map(async (area) => {
      const response = await fetch(new URL(`../locales/${current}/${area}.json`, import.meta.url));
      for (const [key, text] of Object.entries(await response.json())) {
        texts.set(`${area}.${key}`, text);
      }
    }),
  );
}

/** @param {number} value */
export const number = (value) => new Intl.NumberFormat(current).format(value);

/**
 * Keeps a name or a card from reordering the sentence around it.
 * @param {string} text
 */
export const isolate = (text) => `\u2068${text}\u2069`;

/**
 * The text for a key with its `{placeholders}` filled. The value `count` picks the plural form.
 * @param {string} key
 * @param {Values} [values]
 */
export function t(key, values = {}) {
  const text = texts.get(key) ?? key;
  const form =
    typeof text === "string"
      ? text
      : (text[new Intl.PluralRules(current).select(Number(values.count))] ?? text.other ?? key);
  return form.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? number(value) : isolate(value);
  });
}
