// The flag `v` in an engine that is made to lack it. A real Firefox 115 runs the rest (tests/browser/engines).

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

const POLYFILLS = readFileSync(new URL("../../sonharf/web/templates/polyfills.js", import.meta.url), "utf8");
const OldRegExp = runInNewContext(`delete RegExp.prototype.unicodeSets; class Element {}; ${POLYFILLS}; RegExp`);
const CHARACTERS = String.fromCodePoint(...Array.from({ length: 0x3000 }, (_, code) => code));

// As Streamlit's script has them.
for (const pattern of [
  String.raw`[[\p{Diacritic}--\p{ASCII}]--\u{338}]`,
  String.raw`[\p{Dash_Punctuation}--\-]`,
  String.raw`[$\(\)*+.?\[\\\]^\{\|\}]`,
]) {
  test(`${pattern} matches the same characters`, () => {
    for (const translated of [OldRegExp(pattern, "gv"), new OldRegExp(pattern, "gv")]) {
      assert.equal(translated.flags, "gu");
      assert.equal(CHARACTERS.match(translated).join(""), CHARACTERS.match(new RegExp(pattern, "gv")).join(""));
    }
  });
}
