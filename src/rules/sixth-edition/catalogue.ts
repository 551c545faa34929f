import type { RuleEntry } from '../../engine/rule-set.js';
import { say } from '../../engine/text.js';

export const CORE_RULES: RuleEntry[] = [
  {
    id: 'sixth.turn',
    summary: say(
      'A side turn runs start, movement, magic, shooting, close combat, and never goes back.',
      'El turno de un bando pasa por inicio, movimiento, magia, disparo y combate, sin volver atrás.',
    ),
  },
  {
    id: 'sixth.unit-strength',
    summary: say(
      'Infantry count 1 a model, cavalry 2, ogres and swarms 3, a chariot 4, a war machine 3 in all, a monster its starting Wounds.',
      'La infantería cuenta 1 por miniatura, la caballería 2, ogros y enjambres 3, un carro 4, una máquina 3 en total y un monstruo sus Heridas iniciales.',
    ),
  },
  {
    id: 'sixth.characters',
    summary: say(
      'A character who joins a unit stands in its front rank, lends it his Leadership, and charges and flees with it.',
      'Un personaje unido a una unidad ocupa su primera fila, le presta su Liderazgo, y carga y huye con ella.',
    ),
  },
  {
    id: 'sixth.charge',
    summary: say(
      'A charge reaches twice the Movement. The target holds or flees, and is destroyed if it flees and is still reached.',
      'Una carga alcanza el doble del Movimiento. El objetivo aguanta o huye, y es destruido si huye y aun así lo alcanzan.',
    ),
  },
  {
    id: 'sixth.strike-order',
    summary: say(
      "Chargers strike first, then by Initiative, great weapons last. Ties go to last round's winner, else to a roll.",
      'Atacan primero quienes cargan, luego por Iniciativa y al final las armas a dos manos. Desempata el ganador de la ronda anterior o un dado.',
    ),
  },
  {
    id: 'sixth.weapons',
    summary: say(
      'A weapon changes Strength, Attacks or ranks, and is kept for the whole combat.',
      'Un arma modifica la Fuerza, los Ataques o las filas, y se mantiene todo el combate.',
    ),
  },
  {
    id: 'sixth.to-hit',
    summary: say(
      '3+ with the higher Weapon Skill, 5+ against more than double, otherwise 4+.',
      '3+ con mayor Habilidad de Armas, 5+ contra más del doble, y si no 4+.',
    ),
  },
  {
    id: 'sixth.to-wound',
    summary: say(
      '4+ at equal Strength and Toughness, one step for each point between them, from 2+ to 6; impossible four points short.',
      '4+ con Fuerza igual a Resistencia y un paso por punto de diferencia, de 2+ a 6; imposible con cuatro puntos menos.',
    ),
  },
  {
    id: 'sixth.armour-save',
    summary: say(
      '7 less the armour points, worse by one for each Strength above 3. A 1 always fails.',
      '7 menos los puntos de armadura, y empeora en uno por cada punto de Fuerza sobre 3. Un 1 siempre falla.',
    ),
  },
  {
    id: 'sixth.ward-save',
    summary: say('Rolled after armour, whatever the Strength.', 'Se tira tras la armadura, sea cual sea la Fuerza.'),
  },
  {
    id: 'sixth.casualties',
    summary: say(
      'Whole models are removed and odd wounds carried. Each model slain in a round is one fewer to strike back.',
      'Se retiran miniaturas enteras y se arrastran las heridas sobrantes. Cada baja de la ronda es un atacante menos.',
    ),
  },
  {
    id: 'sixth.challenges',
    summary: say(
      'Two characters fight only each other, and up to 5 surplus wounds count for the result. One who refuses goes to the back.',
      'Dos personajes luchan solo entre sí, y hasta 5 heridas sobrantes cuentan para el resultado. Quien rechaza pasa a la última fila.',
    ),
  },
  {
    id: 'sixth.combat-result',
    summary: say(
      'Wounds, plus ranks (up to 3), outnumbering, a standard, high ground, flank (1) and rear (2). A musician wins a draw.',
      'Heridas, más filas (hasta 3), potencia, estandarte, posición elevada, flanco (1) y retaguardia (2). El músico deshace el empate.',
    ),
  },
  {
    id: 'sixth.break-test',
    summary: say(
      'A loser breaks if 2D6 plus the margin exceeds its Leadership. A general nearby lends his; a battle standard gives one re-roll.',
      'El perdedor se desmoraliza si 2D6 más la diferencia supera su Liderazgo. Un general cercano presta el suyo; el estandarte de batalla permite repetir.',
    ),
  },
  {
    id: 'sixth.flight',
    summary: say(
      '2D6 inches or 5D6 cm; 3D6 inches or 8D6 cm above Movement 6 (15 cm).',
      '2D6 pulgadas o 5D6 cm; 3D6 pulgadas u 8D6 cm con Movimiento mayor que 6 (15 cm).',
    ),
    ruling: say(
      'The dice follow the unit of distance, unless `fleeDice` says otherwise.',
      'Los dados siguen la unidad de distancia, salvo que `fleeDice` diga otra cosa.',
    ),
  },
  {
    id: 'sixth.pursuit',
    summary: say(
      'A unit whose enemies all flee pursues one, unless it passes a Leadership test. Rolling at least as much destroys it.',
      'Si todos sus enemigos huyen, la unidad persigue a uno salvo que supere un chequeo de Liderazgo. Igualar su tirada lo destruye.',
    ),
  },
  {
    id: 'sixth.rally',
    summary: say(
      'A fleeing unit with a quarter of its models tests on Leadership, +1 with a musician, after charges are declared.',
      'Una unidad que huye con un cuarto de sus miniaturas chequea Liderazgo, +1 con músico, tras declararse las cargas.',
    ),
  },
  {
    id: 'sixth.shooting',
    summary: say(
      'The front rank needs 7 less Ballistic Skill, modified for moving, range, cover and the target.',
      'La primera fila necesita 7 menos su Habilidad de Proyectiles, con modificadores por movimiento, alcance, cobertura y objetivo.',
    ),
  },
  {
    id: 'sixth.casting',
    summary: say(
      'A wizard rolls up to his level plus one dice, once for each spell, to reach its casting value. Two 6s are irresistible.',
      'Un hechicero tira hasta su nivel más uno en dados, una vez por hechizo, para alcanzar su dificultad. Dos 6 son fuerza irresistible.',
    ),
  },
  {
    id: 'sixth.miscast',
    summary: say(
      'Two 1s fail the spell, even beside two 6s, and roll on the miscast table.',
      'Dos 1 hacen fallar el hechizo, aun con dos 6, y obligan a tirar en la tabla de disfunciones.',
    ),
    ruling: say(
      'For rows 5 to 12 the player records what his book says.',
      'Para los resultados del 5 al 12, el jugador anota lo que diga su libro.',
    ),
  },
  {
    id: 'sixth.dispel',
    summary: say(
      'One attempt, to reach the casting total. Two 1s fail; otherwise two 6s succeed. A scroll needs no roll.',
      'Un intento, para igualar el total del lanzamiento. Dos 1 fallan; si no, dos 6 tienen éxito. Un pergamino no necesita tirada.',
    ),
  },
  {
    id: 'sixth.remains-in-play',
    summary: say(
      'The spell lasts until it is dispelled against its casting value, or its caster dies, ends it or tries another.',
      'El hechizo dura hasta que se dispersa contra su dificultad, o su lanzador muere, le pone fin o intenta otro.',
    ),
  },
  {
    id: 'tercio.table',
    summary: say(
      'What only the table can tell is declared by the players, and remembered.',
      'Lo que solo se ve en la mesa lo declaran los jugadores, y se recuerda.',
    ),
  },
  {
    id: 'tercio.adjustment',
    summary: say(
      'The organiser changes points, units or pools, and the log keeps the reason.',
      'El organizador cambia puntos, unidades o reservas, y el motivo queda registrado.',
    ),
  },
];
