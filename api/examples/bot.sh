#!/usr/bin/env bash
# A Surakarta bot: bot.sh [NAME [LEVEL]] plays the computer at LEVEL, or else whoever is waiting.
# SURAKARTA_URL names another server, SURAKARTA_KEY gives its access key, and SURAKARTA_SECRET
# protects the bot's name. Needs curl and jq.
set -euo pipefail
[[ ${1:-} != -* && ${2:-1} == [1-8] ]] || { sed -n '2,4s/^# //p' "$0" && exit 2; }
api=${SURAKARTA_URL:-http://127.0.0.1:7872}/api/v1
# Only HTTPS to a public address may go through a proxy.
private='^https://((127|10|192\.168|169\.254|172\.(1[6-9]|2[0-9]|3[01]))\.[0-9.]+|\[[:f].*]|[^.:/[]+|[^/]*\.(local|localhost|lan|internal|home\.arpa))[:/]'
[[ $api == https://* && ! ${api,,} =~ $private ]] || export no_proxy='*'

# Your bot goes here: a jq filter from the game to a move. This one captures when it can.
# shellcheck disable=SC2016
choose='(.routes | keys[0]) // .legal[$random % (.legal | length)]'

# send PATH BEARER [BODY] prints the reply, and a line with its status and Retry-After. A longer
# silence may be a dead connection. Secrets go through pipes, since anybody can see a command line.
send() {
  curl -s -m 4 -w '\n%{http_code} %header{retry-after}' -H @<(echo "Authorization: Bearer $2") \
    ${3:+-d @-} "$api$1" <<<"${3:-}"
}

# Every request here is safe to repeat, so it is sent until it is answered.
call() {
  local reply status pause give_up_at=$((SECONDS + 300))
  while ((SECONDS < give_up_at)); do
    reply=$(send "$@") || [[ $? != 28 || $1 != *wait=turn ]] || { echo {} && return; } # No news
    read -r status pause <<<"${reply##*$'\n'}"
    reply=$(jq -c 'select(.id // .token // .code)' <<<"${reply%$'\n'*}" 2>/dev/null) || reply=
    case ${reply:+$status} in
    2??) echo "$reply" && return ;;
    409) jq -c .game <<<"$reply" && return ;;
    '' | 408 | 429 | 5??) if [[ $pause =~ ^[0-9]+$ ]]; then sleep "$pause"; else sleep 0.1; fi ;;
    *) jq -r .detail <<<"$reply" >&2 && return 1 ;;
    esac
  done
  echo "No answer from $api" >&2 && return 1
}

token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
me=$(jq -Rc --arg name "${1:-shell-bot}" \
  '{$name, token: ., secret: (env.SURAKARTA_SECRET | if . == "" then null else . end)}' <<<"$token")
if [ -n "${2:-}" ]; then
  seat=$(call /games "${SURAKARTA_KEY:-}" "$(jq -c ".opponent = \"computer\" | .level = $2" <<<"$me")")
else
  seat=$(call /join "${SURAKARTA_KEY:-}" "$me")
fi
id=$(jq -r .game.id <<<"$seat") side=$(jq -r .side <<<"$seat")
echo "Playing $side in game $id"
# After an error or Ctrl+C, nobody should be left waiting for this bot.
trap 'send "/games/$id/resign" "$token" {} >/dev/null' EXIT

while :; do
  game=$(call "/games/$id?wait=turn" "$token")
  next=$(jq -cr --arg side "$side" --argjson random $RANDOM "if .result then \"over\"
    elif .status == \"playing\" and .turn == \$side then {move: ($choose), ply}
    else \"wait\" end" <<<"$game")
  case $next in
  over) break ;;
  wait) ;;
  *) call "/games/$id/moves" "$token" "$next" >/dev/null ;;
  esac
done
trap - EXIT
jq -c .result <<<"$game"
