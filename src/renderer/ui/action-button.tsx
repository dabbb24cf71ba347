import { Button, type ButtonProps, Tooltip } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import { useContext, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Blocker } from '../../domain/rules/verdict';
import { type Guarded, useCan } from '../api/session';
import { toastError } from './toasts';
import { HeldBackContext, SAVE_FIRST } from './unsaved';
import { Message } from './use-messages';
import { useWords } from './use-words';

interface Props extends Omit<ButtonProps, 'variant'> {
  /** The route that it leads to. Someone without its right does not see the button. */
  needs?: Guarded;
  /** What a rule in `domain/rules` says. The button is then disabled, and shows why. */
  blocker?: Blocker;
  icon?: Icon;
  primary?: boolean;
  to?: string;
  onClick?: () => unknown;
}

/** A button that waits for its action, and shows its failure. */
export function ActionButton({
  needs,
  blocker: own = null,
  icon: Symbol,
  primary,
  to,
  onClick,
  children,
  ...props
}: Props) {
  const [can, navigate, words] = [useCan(), useNavigate(), useWords()];
  const [isBusy, setBusy] = useState(false);
  const isHeldBack = useContext(HeldBackContext);
  const blocker = own ?? (isHeldBack && !to ? SAVE_FIRST : null);
  if (needs && !can(needs)) return null;

  const act = () => {
    // It stays focusable while disabled, so that a keyboard can reach the reason too.
    if (blocker) return;
    const outcome = to ? void navigate(to) : onClick?.();
    if (!(outcome instanceof Promise)) return;
    setBusy(true);
    outcome.catch(toastError).finally(() => setBusy(false));
  };
  return (
    <Tooltip label={<Message>{blocker}</Message>} disabled={!blocker}>
      <Button
        variant={primary ? 'filled' : 'default'}
        leftSection={Symbol && <Symbol size={16} stroke={1.8} />}
        loading={isBusy}
        data-disabled={blocker ? true : undefined}
        aria-disabled={blocker !== null}
        onClick={act}
        {...props}
      >
        {typeof children === 'string' ? words(children) : children}
      </Button>
    </Tooltip>
  );
}
