// A client of the HTTP API. Game text is only ever set as text, never as markup.
const $ = (id) => document.getElementById(id);
const STORED_KEY = "cranklock-key";
const ENDINGS = { won: "You won", lost: "You lost", quit: "You gave up", out_of_turns: "Your turns ran out" };

const randomId = () => crypto.getRandomValues(new Uint32Array(5)).join("-");
const newKey = randomId(); // chosen here, so that joining is safe to repeat
const typed = [];
let recalled = 0;
let overview, game;
let unanswered; // kept until the server answers, so that sending it again cannot play twice
let busy = false;

async function call(method, path, body, secret = localStorage.getItem(STORED_KEY)) {
  const headers = secret ? { Authorization: `Bearer ${secret.replace(/[^!-~]/g, "?")}` } : {};
  let response, answer;
  try {
    response = await fetch(`v1/${path}`, { method, headers, body: body && JSON.stringify(body) });
    answer = await response.json();
  } catch {
    throw new Error("The server did not answer. Your game is saved; try again.");
  }
  if (!response.ok) throw Object.assign(new Error(answer.message), { code: answer.error });
  return answer;
}

async function attempt(action) {
  if (busy) return;
  busy = true;
  $("problem").textContent = "";
  try {
    await action();
  } catch (error) {
    $("problem").textContent = error.message;
  } finally {
    busy = false;
    scrollTo(0, document.body.scrollHeight);
  }
}

function print(command, observation) {
  for (const [text, className] of [[command, "command"], [observation.text, "answer"]]) {
    if (text === null) continue;
    $("transcript").append(Object.assign(document.createElement("p"), { textContent: text, className }));
  }
}

function showStanding({ turns, max_turns: budget, outcome }) {
  const last = game === overview.games;
  $("standing").textContent =
    `${overview.label} · game ${game} of ${overview.games} · turn ${turns}${budget ? ` of ${budget}` : ""}`;
  $("ending").textContent = outcome
    ? `${ENDINGS[outcome]} at turn ${turns}.${last ? " That was the last game. Thank you." : ""}`
    : "";
  $("join").hidden = true;
  $("play").hidden = Boolean(outcome);
  $("next").hidden = !outcome || last;
  $("leave").hidden = !(outcome && last);
  $(outcome ? "ending" : "command").focus();
}

async function showGame(number) {
  const transcript = await call("GET", `games/${number}`);
  game = number;
  $("transcript").replaceChildren();
  for (const step of transcript.steps) print(step.command, step.observation);
  showStanding(transcript);
}

const nextGame = async () => showGame((await call("POST", "games")).game);

async function resume() {
  try {
    overview = await call("GET", "games");
  } catch (error) {
    if (error.code !== "unauthorized") throw error;
    return showJoin();
  }
  await (overview.played.length ? showGame(overview.played.length) : nextGame());
}

function showJoin() {
  $("join").hidden = false;
  $("label").focus();
}

async function join() {
  try {
    await call("POST", "players", { label: $("label").value, key: newKey }, $("token").value.trim());
  } catch (error) {
    if (error.code !== "unauthorized") throw error;
    $("token-row").hidden = false;
    $("token").focus();
    throw new Error("This server needs its token. Ask whoever invited you.");
  }
  localStorage.setItem(STORED_KEY, newKey);
  await resume();
}

async function send() {
  const command = $("command").value.trim();
  if (!command) return;
  const lost = unanswered && unanswered.command !== command;
  if (!unanswered || lost) unanswered = { command, request_id: randomId() };
  $("command").value = "";
  let answer;
  try {
    answer = await call("POST", `games/${game}/commands`, unanswered);
  } catch (error) {
    if (error.code === "game_over") return showGame(game); // it ended in another tab
    $("command").value = command;
    throw error;
  }
  unanswered = undefined;
  recalled = typed.push(command);
  if (lost) return showGame(game); // the command that got no answer may have been played
  print(command, answer.observation);
  showStanding(answer);
}

for (const [id, action] of [["join", join], ["play", send]]) {
  $(id).addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(action);
  });
}
$("next").addEventListener("click", () => attempt(nextGame));
$("leave").addEventListener("click", () => {
  localStorage.removeItem(STORED_KEY);
  location.reload();
});
$("command").addEventListener("keydown", (event) => {
  const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!move) return;
  event.preventDefault();
  recalled = Math.max(0, Math.min(typed.length, recalled + move));
  $("command").value = typed[recalled] ?? "";
});

attempt(localStorage.getItem(STORED_KEY) ? resume : showJoin);
