import type { Column, Columns } from '../../platform/files/sheet.js';
import { LEAGUE_LIMITS } from '../limits.js';

const OF_GAME = {
  date: { en: ['Date', 'Played at', 'Played on', 'Date played', 'When'], es: ['Fecha', 'Día', 'Fecha de la partida'] },
  season: { en: ['Season'], es: ['Temporada'] },
  note: { en: ['Note', 'Notes', 'Comment', 'Comments'], es: ['Nota', 'Notas', 'Comentarios', 'Observaciones'] },
};

const OF_SIDE = {
  player: {
    en: ['Player', 'Players', 'Team', 'Side', 'Name'],
    es: ['Jugador', 'Jugadora', 'Jugadores', 'Equipo', 'Bando', 'Nombre'],
  },
  points: {
    en: ['Points', 'Score', 'Pts', 'VP', 'Victory points'],
    es: ['Puntos', 'Puntuación', 'PV', 'Puntos de victoria'],
  },
  place: { en: ['Place', 'Position', 'Rank'], es: ['Puesto', 'Posición'] },
  army: { en: ['Army', 'Armies', 'Faction'], es: ['Ejército', 'Ejércitos', 'Facción', 'Raza'] },
};

export const SIDE_PARTS = Object.keys(OF_SIDE) as (keyof typeof OF_SIDE)[];
export const SIDE_NUMBERS = Array.from({ length: LEAGUE_LIMITS.sides }, (_, at) => at + 1);

/** "Points 2", "Points B" or "Player 2 points". */
function numbered(part: keyof typeof OF_SIDE, side: number): Column {
  const [en = [], es = []] = (['en', 'es'] as const).map((language) =>
    OF_SIDE[part][language].flatMap((name) =>
      [side, String.fromCharCode(64 + side)].flatMap((mark) => {
        const player = `${OF_SIDE.player[language][0]} ${mark}`;
        return [`${name} ${mark}`, ...(part === 'player' ? [] : [`${player} ${name}`, `${name} ${player}`])];
      }),
    ),
  );
  return { en, es, required: part === 'player' && side <= 2 };
}

/** A side's keys are `player1`, `points1` and so on. */
export const COLUMNS: Columns<string> = {
  ...OF_GAME,
  ...Object.fromEntries(
    SIDE_NUMBERS.flatMap((side) => SIDE_PARTS.map((part) => [`${part}${side}`, numbered(part, side)])),
  ),
};
