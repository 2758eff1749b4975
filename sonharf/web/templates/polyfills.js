// What the oldest supported browsers lack (docs/browsers.md). It runs before Streamlit's script.

// Streamlit calls `keys().toArray()` as it loads. Safari has that from 18.4, Chrome 122, Firefox 131.
{
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  if (!iterators.toArray) {
    Object.defineProperty(iterators, "toArray", {
      configurable: true,
      writable: true,
      value() {
        return [...this];
      },
    });
  }
}

// Streamlit builds regular expressions with the flag `v` (Safari 17, Chrome 112, Firefox 116). They
// mean the same with `u`, once a difference of sets, `[\p{A}--\p{B}]`, is written as a lookahead.
if (!("unicodeSets" in RegExp.prototype)) {
  const DIFFERENCE = /\[+(\\p\{\w+\})((?:--\\(?:[pu]\{\w+\}|.)\]?)+)/g;
  const withoutDifferences = (pattern) =>
    pattern.replace(DIFFERENCE, (_, set, excluded) => `(?:(?![${excluded.replace(/\]?--|\]$/g, "")}])${set})`);
  const translated = ([pattern, flags]) =>
    typeof pattern === "string" && typeof flags === "string" && flags.includes("v")
      ? [withoutDifferences(pattern), flags.replace("v", "u")]
      : [pattern, flags];
  globalThis.RegExp = new Proxy(RegExp, {
    apply: (target, _, values) => target(...translated(values)),
    construct: (target, values, subclass) => Reflect.construct(target, translated(values), subclass),
  });
}

// Our own scripts set `element.ariaLabel` and its like. Firefox has them from 119.
if (!("ariaLabel" in Element.prototype)) {
  const states = "Busy Checked Current Disabled Expanded Hidden Invalid Label Live Pressed Selected ValueNow ValueText";
  for (const name of ["role", ...states.split(" ").map((state) => `aria${state}`)]) {
    const attribute = name.replace("aria", "aria-").toLowerCase();
    Object.defineProperty(Element.prototype, name, {
      configurable: true,
      get() {
        return this.getAttribute(attribute);
      },
      set(value) {
        if (value === null) this.removeAttribute(attribute);
        else this.setAttribute(attribute, value);
      },
    });
  }
}
