import { createTheme, type CSSVariablesResolver } from '@mantine/core';

const FONT = "'Inter Variable', system-ui, sans-serif";

export const theme = createTheme({
  fontFamily: FONT,
  fontSizes: { xs: '0.75rem', sm: '0.8125rem', md: '0.875rem', lg: '1rem', xl: '1.125rem' },
  headings: {
    fontFamily: FONT,
    fontWeight: '600',
    sizes: { h1: { fontSize: '1.25rem' }, h2: { fontSize: '1rem' }, h3: { fontSize: '0.8125rem' } },
  },
  defaultRadius: 6,
  primaryColor: 'teal',
  primaryShade: 7,
  cursorType: 'pointer',
  colors: {
    teal: [
      '#ecf8f6',
      '#d3eeeb',
      '#a9ddd8',
      '#7fd6cd',
      '#55bdb4',
      '#2c9f97',
      '#12807a',
      '#0b6b66',
      '#095753',
      '#074340',
    ],
    dark: [
      '#e4e6e8',
      '#c4c8cc',
      '#a3a9af',
      '#7c838a',
      '#3a3f45',
      '#2e3338',
      '#24282c',
      '#1b1e21',
      '#151719',
      '#101112',
    ],
  },
  components: {
    Button: { defaultProps: { size: 'xs', fz: 'sm', h: 32 } },
    Text: { defaultProps: { size: 'sm' } },
    Anchor: { defaultProps: { size: 'sm' } },
    Badge: {
      defaultProps: { variant: 'light', radius: 'sm', tt: 'none', fw: 550, fz: 'xs', lts: 0 },
    },
    Tooltip: {
      defaultProps: {
        multiline: true,
        maw: 280,
        withArrow: true,
        events: { hover: true, focus: true, touch: true },
      },
    },
    Modal: { defaultProps: { centered: true, closeButtonProps: { 'aria-label': 'Close dialog' } } },
    InputWrapper: {
      defaultProps: { inputWrapperOrder: ['label', 'input', 'description', 'error'] },
    },
    Notification: {
      defaultProps: { withBorder: true, closeButtonProps: { 'aria-label': 'Dismiss' } },
    },
  },
});

/** Mantine's own dimmed and error text fall short of WCAG AA contrast. */
export const cssVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    '--mantine-color-dimmed': '#5c646c',
    '--mantine-color-error': '#c22525',
    '--mantine-color-placeholder': '#6d757d',
    '--mantine-color-yellow-light-color': '#7a4d00',
    '--mantine-color-orange-light-color': '#973300',
    '--mantine-color-green-light-color': '#1b6129',
    '--mantine-color-red-light-color': '#a51d1d',
    '--dipper-border': '#e2e5e8',
    '--dipper-sunken': '#f6f7f8',
  },
  dark: {
    '--mantine-color-dimmed': '#a3a9af',
    '--mantine-color-error': '#ff9494',
    '--mantine-color-placeholder': '#959ca3',
    '--mantine-color-anchor': '#7fd6cd',
    '--dipper-border': '#30353a',
    '--dipper-sunken': '#151719',
  },
});
