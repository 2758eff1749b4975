// 21 Kelime's stored values for tests, and storage to keep them in.

export function result(changes = {}) {
  return { marks: "s".repeat(21), mode: "timed", paused: false, onTime: true, attempt: "0".repeat(32), ...changes };
}

export function game(day, marks, changes = {}) {
  return { ...result({ marks }), day, practice: false, hints: 3, locked: "", left: 30, savedAt: 0, ...changes };
}

export function useEmptyStorage() {
  for (const area of ["localStorage", "sessionStorage"]) {
    const items = new Map();
    const value = {
      get length() {
        return items.size;
      },
      key: (index) => [...items.keys()][index],
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => items.set(key, text),
      removeItem: (key) => items.delete(key),
    };
    Object.defineProperty(globalThis, area, { value, configurable: true });
  }
}
