/** A hollow in a wooden board, with its seeds and their number. */

const MOST_DRAWN = 48;
const GOLDEN_ANGLE = 2.39996;
const SPACING = 1.65;

/** The seeds lie as in a sunflower's head, so that each keeps its place when more come. */
function Seed({ index }: { index: number }) {
  const [turn, radius] = [index * GOLDEN_ANGLE, SPACING * Math.sqrt(index + 0.4)];
  const [x, y] = [radius * Math.cos(turn), radius * Math.sin(turn)];
  return (
    <g transform={`translate(${x} ${y}) rotate(${index * 67})`}>
      <ellipse class={`seed tone-${index % 3}`} rx="1.45" ry="1.1" />
    </g>
  );
}

export function Bowl({ seeds }: { seeds: number }) {
  const drawn = Math.min(seeds, MOST_DRAWN);
  const radius = Math.max(6.6, SPACING * Math.sqrt(drawn) + 2);
  return (
    <span class="bowl" aria-hidden="true">
      <svg viewBox={`${-radius} ${-radius} ${2 * radius} ${2 * radius}`}>
        {Array.from({ length: drawn }, (_, at) => (
          <Seed key={at} index={at} />
        ))}
      </svg>
      <b>{seeds}</b>
    </span>
  );
}

/** The seeds that are still to be sown, above the bowl that the hand has reached. */
export function Hand({ seeds }: { seeds: number }) {
  return (
    <span class="hand" aria-hidden="true">
      {seeds}
    </span>
  );
}
