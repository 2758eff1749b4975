// Lists what our scripts and styles use that an oldest supported browser lacks, by MDN's data.
// JavaScript's own methods are left to tsc, whose `lib` ends at the same browsers.

import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "acorn";
import { full } from "acorn-walk";
import postcss from "postcss";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { safari_ios: 16.4, chrome: 110, firefox: 115 };
// Set by web/templates/polyfills.js, or used only after a test for it.
const PROVIDED = /^(aria[A-Z]\w+|role|navigator\.share)$/;
// A page works as well without these. Anything else goes into @supports.
const COSMETIC = /^(-\w+-.*|cursor|resize|scrollbar-width|text-wrap|text-decoration|field-sizing)$/;

/** The first browser of the floor that lacks a feature, if any. */
function lacking(feature) {
  const support = feature?.__compat?.support;
  const has = (browser) =>
    [support[browser]].flat().some(({ version_added, flags, prefix, alternative_name }) => {
      const since = parseFloat(String(version_added).replace("≤", ""));
      return !flags && !prefix && !alternative_name && since <= FLOOR[browser];
    });
  return support && Object.keys(FLOOR).find((browser) => !has(browser));
}

function checkScript(source, report) {
  const owners = { ...javascript.builtins, ...api, navigator: api.Navigator, document: api.Document };
  const tree = parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true });
  full(tree, (node) => {
    const check = (name, feature) => PROVIDED.test(name) || report(node.loc.start.line, name, lacking(feature));
    const created = node.type === "NewExpression" && node.callee.name;
    if (created && !new RegExp(`(class|import).*\\b${created}\\b`).test(source)) check(created, owners[created]);
    if (node.type !== "MemberExpression" || node.computed || source.startsWith("?.", node.end)) return;
    const [owner, name] = [node.object.name, node.property.name];
    if (Object.hasOwn(owners, owner)) check(`${owner}.${name}`, owners[owner][`${name}_static`] ?? owners[owner][name]);
    else check(name, api.Element[name] ?? api.HTMLElement[name] ?? api.HTMLInputElement[name]);
  });
}

/** MDN groups CSS functions by the type of value that they give. */
function cssFunction(name, group = css.types) {
  const inner = Object.entries(group).filter(([key]) => key !== "__compat");
  return group[name] ?? inner.map(([, each]) => cssFunction(name, each)).find(Boolean);
}

function checkStyle(source, report) {
  const visit = (node) => {
    const check = (name, feature) => report(node.source.start.line, name, lacking(feature));
    if (node.type === "atrule") {
      if (node.name === "supports") return;
      check(`@${node.name}`, css["at-rules"][node.name]);
    } else if (node.type === "rule") {
      if (node.parent.type === "rule") check("nesting", css.selectors.nesting);
      for (const [, name] of node.selector.matchAll(/:([a-z][a-z-]*)/g)) check(`:${name}`, css.selectors[name]);
    } else if (node.type === "decl" && !COSMETIC.test(node.prop)) {
      const property = css.properties[node.prop];
      if (!node.parent.some(({ prop }) => prop === `-webkit-${node.prop}`)) check(node.prop, property);
      for (const [, word, isCall] of node.value.matchAll(/([a-z-]+)(\()?/g)) {
        check(`${node.prop}: ${word}`, isCall ? cssFunction(word) : property?.[word]);
      }
    }
    node.each?.(visit);
  };
  postcss.parse(source).each(visit);
}

for (const name of readdirSync("sonharf", { recursive: true })) {
  const [path, check] = [`sonharf/${name}`, { js: checkScript, css: checkStyle }[name.match(/\.(\w+)$/)?.[1]]];
  check?.(readFileSync(path, "utf8"), (line, feature, browser) => {
    if (!browser) return;
    console.error(`${path}:${line}: ${feature} is not in ${browser} ${FLOOR[browser]}`);
    process.exitCode = 1;
  });
}
