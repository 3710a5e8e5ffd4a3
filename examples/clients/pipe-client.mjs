// Keeps one `sensum summarize -` process for many tasks, on Node.js 26. Usage: node pipe-client.mjs [SENSUM]
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const sensum = process.argv[2] ?? `${import.meta.dirname}/../../sensum`;
const text = "The 🚲 lane closed on Monday. A ferry now carries commuters. The council will pay for repairs.";

const child = spawn(sensum, ["summarize", "-", "--format", "jsonl"], { stdio: ["pipe", "pipe", "inherit"] });
const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

for (const query of ["Who will pay for repairs?", "What carries commuters?"]) {
  child.stdin.write(`${JSON.stringify({ text, query, limit: { sentences: 1 } })}\n`);
  const result = JSON.parse((await lines.next()).value);
  if (result.error) throw new Error(result.error);
  for (const { begin, end } of result.sentences) console.log(text.slice(begin, end));
}
child.stdin.end();
