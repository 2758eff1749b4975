// Reads the schemas that browser_types.py prints, and writes their declarations to .types/.
// tsconfig.json maps "#python/play/daily/views" to the file for sonharf/play/daily/views.py.

import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const FOLDER = ".types";
const OPTIONS = { bannerComment: "", format: false, unknownAny: false };

const modules = await json(process.stdin);
await rm(FOLDER, { recursive: true, force: true });
for (const [module, types] of Object.entries(modules)) {
  const declarations = await Promise.all(Object.entries(types).map(([name, schema]) => compile(schema, name, OPTIONS)));
  const file = `${FOLDER}/${module}.d.ts`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, [`// Generated from sonharf/${module}.py by \`npm run types\`.\n`, ...declarations].join("\n"));
}
