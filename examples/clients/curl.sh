#!/bin/sh
# Calls `sensum serve` with curl. Usage: curl.sh [URL]
set -eu
url=${1:-http://127.0.0.1:8080}
cd "$(dirname "$0")/.."

# A task in JSON.
curl --silent --show-error --fail-with-body "$url/summarize" --json '{
  "text": "The 🚲 lane closed on Monday. A ferry now carries commuters. The council will pay for repairs.",
  "method": "lead",
  "limit": {"characters": 60}
}'

# Files in any input format, and a question.
curl --silent --show-error --fail-with-body "$url/summarize?format=text&together=true&words=40" \
  --form file=@articles/2031-04-07-bridge-closed.txt \
  --form file=@articles/2031-04-14-repair-plan.txt \
  --form-string 'query=Where does the ferry leave from?'
