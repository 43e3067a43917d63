// Holds the package's exported names to api/web.txt. With the argument "record" it lists the new ones, but refuses a break.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import manifest from "../package.json" with { type: "json" };

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const listing = "../api/web.txt";

const entries = Object.entries(manifest.exports).flatMap(([path, to]) =>
  typeof to === "string" ? [] : [{ entry: manifest.name + path.slice(1), file: to.default.replace("./dist", "src").replace(/js$/, "ts") }],
);
const program = ts.createProgram(
  entries.map(({ file }) => file),
  { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.Preserve, strict: true, types: [] },
);
const checker = program.getTypeChecker();

function isPublic(member: ts.Symbol): boolean {
  const declaration = member.declarations?.[0];
  return (
    declaration !== undefined &&
    !declaration.getSourceFile().fileName.includes("/node_modules/") &&
    !member.name.startsWith("#") &&
    !(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.NonPublicAccessibilityModifier) &&
    !member.getJsDocTags().some((tag) => tag.name === "internal")
  );
}

const present = entries.flatMap(({ entry, file }) => {
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  return (module ? checker.getExportsOfModule(module) : []).flatMap((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const members = checker.getDeclaredTypeOfSymbol(symbol).getProperties().filter(isPublic);
    return [`${entry} ${exported.name}`, ...members.map((member) => `${entry} ${exported.name}.${checker.symbolToString(member)}`)];
  });
});

const recorded = readFileSync(listing, "utf8").split(/\r?\n/).filter(Boolean);
const faults = recorded.filter((name) => !present.includes(name)).map((name) => `${name} is gone, which breaks its users`);
if (process.argv[2] !== "record") {
  faults.push(...present.filter((name) => !recorded.includes(name)).map((name) => `${name} is not listed: run make api-record`));
} else if (faults.length === 0) {
  writeFileSync(listing, `${present.toSorted().join("\n")}\n`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
