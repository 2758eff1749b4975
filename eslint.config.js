import js from "@eslint/js";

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
];
