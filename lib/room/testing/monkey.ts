import { pick } from "../../rules/dice.ts";
import { ALL_HANDS, WEAPONS } from "../../rules/feldra/testing/oracle.ts";
import { GM, SKILL, SPEED } from "./table.ts";

/** A random `[seat, command]`, which is plausible more often than not. */
export function randomCommand(room, random) {
  const any = (items) => (items.length > 0 ? pick(items, random) : undefined);
  const rarely = () => random(12) === 0;
  const characters = Object.values(room.characters);
  const someone = (isApt = (_one) => true) => any(rarely() ? characters : characters.filter(isApt))?.id ?? "nobody";
  const seatOf = (id) => room.characters[id]?.seat ?? GM;
  const isDown = ({ sheet }) => sheet.hp <= 0;
  const isFree = (one) => !isDown(one) && (one.status.fled || !room.steps[one.encounter]);
  const [encounter, step] = any(Object.entries(room.steps)) ?? [];
  const offer = any(Object.keys(room.offers)) ?? "none";
  const name = () => any(["Ada", "Ada 2", "Orc", "Reds", "__proto__"]);
  const side = () => any([null, null, "Reds", "Ada 2"]);
  const weapon = () => any([...WEAPONS, "skill", "skill"]);
  const asOwner = (combatant, command) => [any([GM, seatOf(combatant)]), { combatant, ...command }];

  const add = () => {
    const sheet = { name: name(), side: side(), weapon: weapon(), hp: 1 + random(6) };
    const flags = any([
      null,
      {},
      { bot: true },
      { claimable: true },
      { veiled: true },
      { hidden: true },
      { count: 2, veiled: "rough" },
    ]);
    return [flags ? GM : any(Object.keys(room.seats)), { type: "add", sheet, ...flags }];
  };
  const choose = () => {
    const combatant = someone(
      ({ id, playedBy }) => step?.owing.includes(id) && !step.choices[id] && playedBy !== "bot",
    );
    const others = room.encounters[encounter]?.roster.filter((id) => id !== combatant) ?? [];
    const targets = random(5) === 0 ? { flee: true } : { target: any(others) };
    const stones = { stones: any([any(ALL_HANDS), SKILL, SPEED]) };
    const disarm = { disarm: others.filter(() => random(2) === 0) };
    const choice = { targets, stones, disarm, orders: { ...targets, ...stones, ...disarm } }[step?.name ?? "orders"];
    return [seatOf(combatant), { type: "choose", combatant, choice, step: rarely() ? random(20) : step?.id }];
  };
  const edit = () => {
    const sheet = any([
      { hp: 0 },
      { hp: random(8) },
      { name: name() },
      { side: side() },
      { weapon: weapon() },
      { pool: { power: 2, speed: 1 + random(3) } },
    ]);
    return asOwner(someone(), { type: "edit", sheet, veiled: rarely() ? random(2) === 0 : undefined });
  };
  const act = (seat, action) => [seat, { type: "act", action }];
  const kill = (by) => act(seatOf(by), { do: "kill", by, target: someone(isDown) });
  const stop = () =>
    act(any(Object.keys(room.seats)), { do: "stop-kill", target: someone(({ status }) => status.kill) });

  const anySeat = () => any(Object.keys(room.seats));
  const gm = (type, fields = {}) => [GM, { type, ...fields }];
  const tend = () => {
    const change = any([
      { harm: 1 + random(4) },
      { heal: 2 },
      { hidden: random(2) === 0 },
      { conditions: any([{ dead: random(2) === 0 }, { fled: true }, { disarmed: true }]) },
    ]);
    return gm("edit", { combatant: someone(), also: rarely() ? [someone()] : undefined, ...change });
  };
  const setting = () =>
    any([
      { stepSeconds: any([null, 10]) },
      { holdReveal: random(3) === 0 },
      { joining: any(["open", "open", "approve"]) },
      { playersStartFights: true },
    ]);
  const undoFar = () => {
    const undos = Object.values(room.undos).filter(({ kind }) => kind !== "aftermath");
    return gm("undo", { entry: any(undos)?.entry, through: undos.at(-1)?.entry, toCorrect: random(2) === 0 });
  };
  const challenge = (own) => [seatOf(own), { type: "start", combatants: [own, someone(isFree)], freeForAll: true }];
  const housekeeping = () =>
    any([
      gm("admit", { seat: anySeat() }),
      gm("admit", { seat: anySeat() }),
      gm("edit-seat", { seat: anySeat(), name: name(), muted: rarely() }),
      gm("remove-seat", { seat: anySeat(), keepCharacters: random(2) === 0 }),
      gm("pass", { seat: anySeat(), pass: "p".repeat(22) }),
      gm("end-loan", { seat: anySeat() }),
      gm("delete-chat", { entry: random(9) }),
      gm("replace-watch-link"),
    ]);

  const moves = [
    [4, tend],
    [2, () => gm("settings", setting())],
    [3, undoFar],
    [2, housekeeping],
    [1, () => challenge(someone(isFree))],
    [
      3,
      () =>
        asOwner(someone(), {
          type: "assign",
          ...any([{ to: "bot" }, { to: "gm" }, { to: "player" }, { to: "player", seat: anySeat() }]),
        }),
    ],
    [1, () => gm("import", { characters: [{ sheet: { name: name() }, replaces: someone() }] })],
    [1, () => gm("reset", { encounter: any(Object.keys(room.encounters)) })],
    [2, () => gm("stand-in", { combatant: any(step?.owing ?? []) ?? "nobody", step: step?.id })],
    [1, () => gm("modify", { combatant: someone(), damage: random(5) - 2, step: step?.id })],
    [1, () => gm("choose-again", { step: step?.id })],
    [1, () => gm("pause", { encounter, paused: random(2) === 0 })],
    [characters.length < 7 ? 8 : 0, add],
    [step ? 18 : 1, choose],
    [5, edit],
    [2, () => asOwner(someone(), { type: "remove" })],
    [1, () => [any(Object.keys(room.seats)), { type: "claim", combatant: someone() }]],
    [1, () => [GM, { type: "configure", options: { pace: any(["quick", "stepwise"]) } }]],
    [
      3,
      () => [
        GM,
        { type: "start", combatants: [someone(isFree), someone(isFree), someone(isFree)], freeForAll: rarely() },
      ],
    ],
    [3, () => [GM, { type: "reinforce", combatants: [someone(isFree)], encounter }]],
    [4, () => [GM, { type: "reveal", step: step?.id }]],
    [1, () => [GM, { type: "end", encounter }]],
    [1, () => [any(Object.keys(room.seats)), { type: "chat", text: "Duck!" }]],
    [4, () => [GM, { type: "undo" }]],
    [4, () => [GM, { type: "undo", entry: any(Object.values(room.undos))?.entry }]],
    [2, () => act(GM, { do: "heal", target: someone(isDown), amount: 1 + random(4) })],
    [1, () => act(GM, { do: "recover", target: someone() })],
    [4, () => kill(someone(isFree))],
    [2, stop],
    [2, () => asOwner(someone(isFree), { type: "join-offer", offer })],
    [1, () => [GM, { type: "dismiss-offer", offer }]],
  ];
  const [seat, command] = any(moves.flatMap(([weight, move]) => Array(weight).fill(move)))();
  return [random(30) === 0 ? any(Object.keys(room.seats)) : seat, command];
}
