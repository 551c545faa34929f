export const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)];

export const ms = (time) => `${time.toFixed(1)} ms`;
