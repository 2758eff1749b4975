import { existsSync, readdirSync } from "node:fs";
import js from "@eslint/js";

// As in sonharf/play/catalog.py, a game is a folder of play/ that has a description.
const PLAY = new URL("sonharf/play/", import.meta.url);
const GAMES = readdirSync(PLAY).filter((name) => existsSync(new URL(`${name}/description.py`, PLAY)));
const INTO_A_GAME = `/^(\\.\\.\\x2F)+(${GAMES.join("|")})\\x2F/`; // a selector's regex cannot hold a slash

export default [
  { ignores: [".venv/"] },
  js.configs.recommended,
  {
    rules: {
      "no-undef": "off", // tsc knows the browser's globals
      eqeqeq: "error",
      "prefer-const": "error",
      // A player's text must never become markup.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  {
    files: ["sonharf/ui/browser/**/*.js"],
    ignores: ["sonharf/ui/browser/backup/values.js"], // it loads every game's stored values
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `[source.value=${INTO_A_GAME}]`,
          message: "Nothing outside a game may import it. Move what is shared to a folder that is no game's.",
        },
      ],
    },
  },
];
