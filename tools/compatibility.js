// Checks the pages' CSS and JavaScript against the `browserslist` of package.json.
// The language's own newer functions are kept out by the `lib` of tsconfig.json.

import { readFileSync } from "node:fs";

import autoprefixer from "autoprefixer";
import { ESLint } from "eslint";
import compat from "eslint-plugin-compat";
import postcss from "postcss";
import stylelint from "stylelint";

const WEB = "src/woodpile/web";

/** Finishing touches: a browser that lacks one of these still shows a page that works. */
const OPTIONAL = [
  "properties.accent-color",
  "properties.align-content.flex_context.safe_unsafe",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "properties.-webkit-tap-highlight-color",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-inner-spin-button",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

const faults = [];

const sheets = await stylelint.lint({
  files: `${WEB}/**/*.css`,
  config: {
    plugins: ["stylelint-browser-compat"],
    rules: { "plugin/browser-compat": [true, { allow: { features: OPTIONAL } }] },
  },
});
for (const { source, warnings } of sheets.results) {
  faults.push(...warnings.map(({ line, text }) => `${source}:${line}: ${text}`));

  // Nothing is built, so whatever Autoprefixer would add must be in the source already.
  const css = readFileSync(source, "utf8");
  const written = new Set(css.split("\n").map((line) => line.trim()));
  const prefixed = await postcss([autoprefixer({ remove: false, cascade: false })]).process(css, {
    from: source,
  });
  if (prefixed.css !== css) {
    const missing = prefixed.css.split("\n").filter((line) => !written.has(line.trim()));
    faults.push(`${source}: a vendor prefix is missing. ${missing.map((line) => line.trim()).join(" ")}`);
  }
}

const eslint = new ESLint({
  overrideConfig: [
    compat.configs["flat/recommended"],
    { languageOptions: { ecmaVersion: 2023 }, settings: { lintAllEsApis: true } },
  ],
});
for (const { filePath, messages } of await eslint.lintFiles(WEB)) {
  faults.push(...messages.map(({ line, message }) => `${filePath}:${line}: ${message}`));
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
