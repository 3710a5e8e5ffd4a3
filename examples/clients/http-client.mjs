// Calls `sensum serve`, on Node.js 26. Usage: node http-client.mjs [URL]
const url = process.argv[2] ?? "http://127.0.0.1:8080";
const text = "The 🚲 lane closed on Monday. A ferry now carries commuters. The council will pay for repairs.";

const response = await fetch(`${url}/summarize`, {
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify({ text, query: "Who will pay for repairs?", limit: { characters: 40 } }),
});
const result = await response.json();
if (!response.ok) throw new Error(`${response.status}: ${result.error}`);

// JavaScript indexes a string by UTF-16 code units.
for (const { begin, end } of result.sentences) console.log(text.slice(begin, end));
