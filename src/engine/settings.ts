// How a battle is refereed, whatever its rules: whose dice, and how long a side may stay silent.
import { DICE_MODES, type DiceMode } from './battle.js';
import { DEADLINE, TABLE_DICE } from './catalogue.js';
import type { Sitting } from './sitting.js';

/** The ids of the seats that are to have each kind of dice. What is left out stays as it is. */
export interface Settings extends Partial<Record<DiceMode, string[]>> {
  deadlineSeconds?: number | null;
}

export function noteSettings<Game>(sitting: Sitting<Game>, settings: Settings): void {
  for (const dice of DICE_MODES) {
    const { seats, tableDice } = sitting.battle;
    const changed = seats.filter(
      ({ id }) => settings[dice]?.includes(id) && tableDice.includes(id) !== (dice === 'table'),
    );
    if (changed.length > 0)
      sitting.record('dice.set', TABLE_DICE, { dice, seats: changed.map(({ id, name }) => ({ id, name })) });
  }
  // Logged even when it is the same, since that is how the organiser restarts it.
  const { deadlineSeconds: seconds } = settings;
  if (seconds !== undefined && (seconds ?? sitting.battle.deadlineSeconds) !== null)
    sitting.record('deadline.set', DEADLINE, { seconds });
}
