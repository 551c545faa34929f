# What the example scripts share. With TERCIO_ADMIN_KEY they use the service at TERCIO_URL (http://127.0.0.1:3000);
# without it they start a throwaway service of their own.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

if [ -z "${TERCIO_ADMIN_KEY:-}" ]; then
  npm run --silent prestart
  export TERCIO_ADMIN_KEY="example-$RANDOM$RANDOM$RANDOM"
  output=$(mktemp)
  DATABASE_URL='' TERCIO_DATA_DIR=:memory: HOST=127.0.0.1 PORT=0 TERCIO_LOG_LEVEL=error node dist/main.js >"$output" &
  service=$!
  trap 'kill "$service"; rm -f "$output"' EXIT
  until grep -q /docs "$output"; do kill -0 "$service" && sleep 0.2 || exit 1; done
  TERCIO_URL=$(grep -o 'http://[0-9.:]*' "$output")
fi
url=${TERCIO_URL:-http://127.0.0.1:${PORT:-3000}}

# api TOKEN PATH [BODY]: a GET, or a POST when there is a body. A problem is printed, and stops the script.
api() {
  local answer
  answer=$(curl -sS --fail-with-body -H "Authorization: Bearer $1" ${3:+--data-binary "$3"} "$url$2") || {
    echo "$2: $answer" >&2
    return 1
  }
  echo "$answer"
}
tell() { jq -r '.events[] | select(.rule) | "  " + .text + ([.rolls[]? | " [\(.step)\(if .need then " \(.need)" else "" end): \(if .faces == [] then .successes // .total // .mark // "" else .faces | join(" ") end)]"] | join(""))'; }
check() { jq -e "$1" >/dev/null || { echo "Expected: $1" >&2 && return 1; }; }
upload() { api "$TERCIO_ADMIN_KEY" /v1/rosters "@examples/armies/$1.json" | jq -r .id; }

# Sends the first entry of /actions, which always moves the game on, until the battle matches a jq condition.
# It needs $battle (the battle's path) and $organiser (its token).
play_until() {
  local action
  until api "$organiser" "$battle" | jq -e "$1" >/dev/null; do
    action=$(api "$organiser" "$battle/actions" | jq -ce '.actions[0]')
    api "$organiser" "$(jq -r .href <<<"$action")" "$(jq -c .body <<<"$action")" >/dev/null
  done
}
