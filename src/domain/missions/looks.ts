/** How the parts of an as-applied analysis look, alike on screen and on paper. From the bottom up. */
export const COVERAGE_LOOKS = {
  drift: { label: 'Drift', colour: '#9775fa', opacity: 0.3, dashed: true },
  missed: { label: 'Missed', colour: '#fab005', opacity: 0.5, dashed: true },
  covered: { label: 'Covered', colour: '#38b2a3', opacity: 0.4, dashed: false },
  outside: { label: 'Outside the blocks', colour: '#868e96', opacity: 0.5, dashed: false },
  twice: { label: 'Sprayed twice', colour: '#1c5fb8', opacity: 0.55, dashed: false },
  offWind: { label: 'Outside the wind range', colour: '#ae3ec9', opacity: 0.55, dashed: true },
  buffer: { label: 'Within a buffer', colour: '#f76707', opacity: 0.7, dashed: false },
  exclusion: { label: 'Inside an exclusion', colour: '#a51111', opacity: 0.8, dashed: false },
} as const;

export type CoveragePart = keyof typeof COVERAGE_LOOKS;
export const COVERAGE_PARTS = Object.keys(COVERAGE_LOOKS) as CoveragePart[];
