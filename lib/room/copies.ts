import type { Room, Step } from "./state.ts";

// Every choice copies these two. A spread of a spread takes V8's slow path, and a literal does not.

type EveryField<T> = { [Field in keyof Required<T>]: T[Field] };

export function copyOfRoom(room: Room): EveryField<Room> {
  return {
    system: room.system,
    options: room.options,
    settings: room.settings,
    deletedChat: room.deletedChat,
    watchSecret: room.watchSecret,
    seats: room.seats,
    characters: room.characters,
    encounters: room.encounters,
    steps: room.steps,
    offers: room.offers,
    undos: room.undos,
    receipts: room.receipts,
    encounterCount: room.encounterCount,
    stepCount: room.stepCount,
    undoCount: room.undoCount,
    logLength: room.logLength,
  };
}

export function copyOfStep(step: Step): EveryField<Step> {
  return {
    id: step.id,
    name: step.name,
    opening: step.opening,
    owing: step.owing,
    revealed: step.revealed,
    choices: step.choices,
    choosers: step.choosers,
    timer: step.timer,
    timeLeft: step.timeLeft,
    pause: step.pause,
    idleRounds: step.idleRounds,
  };
}
